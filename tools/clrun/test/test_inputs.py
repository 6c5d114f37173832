"""An input that the kernel cannot write must come back as it went in."""

import pytest

BUFFERS = "--in x:int=7,8 --out o:int[1]"


def kernel(parameter, body="o[0] = x[0];", before=""):
    return f"{before}\nkernel void k({parameter}, global int *o) {{ {body} }}"


@pytest.mark.parametrize(
    ("source", "more"),
    [
        (kernel("global const int *x"), ""),
        (kernel("global const int *x", "o[0] = (int2)(x[0] & (x[1] - 1)).x;"), ""),
        (kernel("const __global int *restrict x /* in, (a) */", "*o = *x;"), "--via binary"),
        (kernel("global const int *x", "o[0] = vload2(0, x + 0).s0;"), "--via link"),
        (kernel("constant int *x", "*(global uint *)o = *x;"), "--host-ptr x"),
        (kernel("read_only image2d_t x", ""), "--image x=2d,2x1,R,SIGNED_INT32"),
    ],
)
def test_a_changed_input_is_wrong(outcome, fault, source, more):
    assert outcome(source, f"{BUFFERS} {more}")["kind"] == "ok"
    ended = outcome(source, f"{BUFFERS} {more}", fault("clobber-input"))
    assert (ended["status"], ended["cause"]) == (6, "input-changed")
    assert ended["detail"] == "the input x[0] was changed from 7 to 6"


def test_the_driver_need_not_tell_the_parameters(outcome, fault):
    env = fault("clobber-input", "0")
    ended = outcome(kernel("global const int *x"), BUFFERS, env, driver="clover-22.3")
    assert ended["cause"] == "input-changed"


@pytest.mark.parametrize(
    "source",
    [
        kernel("global int *x", "x[0] = 1;"),
        kernel("global int *const x", "x[0] = 1;"),
        kernel("global /* const */ int *x", "x[0] = 1;"),
        kernel("global const int *x", "*(global int *)x = 1;"),
        kernel("global const int *x", "global int *p = &x[0]; *p = 1;"),
        kernel("global const int *x", "*(P)x = 1;", "typedef global int *P;"),
        kernel("global const int *x", "f(x);", "void f(global int *p) { *p = 1; }"),
        kernel("global const int *x", "W", "#define W { global int *p = x; *p = 1; }"),
        kernel("global const int *x", "x[0] = 1;", "#define const"),
        kernel("global int *x", "x[0] = 1;", f"#if 0{kernel('constant int *x')}\n#endif"),
    ],
)
def test_a_kernel_that_may_write_is_not_accused(prints, source):
    assert prints(source, f"{BUFFERS} --expect x=1,8")[1] == "x: 2 of 2 match"


def test_another_parameter_or_launch_may_write_the_buffer(prints):
    source = kernel("global const int *x", "o[0] = x[0] + 1;")
    assert prints(source, "--in x:int=7 --use x --expect x=8") == ["x: 1 of 1 match"]
    assert prints(source, "--in x:int=7 --out o:int[1] --then --use o --use x")[0] == "o[0] = 8"


def test_inputs_are_read_once_and_held_against_their_last_values(prints, fault, tmp_path):
    launches = "--no-guards --in x:int=7 --in o:int=0 --then --use x=9 --use o"
    prints(kernel("global const int *x"), launches, env=fault("chatter:clEnqueueReadBuffer"))
    assert len((tmp_path / "fired").read_text().split()) == 1
