def read_corpus(): return []
def matches(*a): return []
