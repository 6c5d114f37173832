"""Data files, and --expect with tolerances."""

import json
import struct

import pytest

KEEP = "kernel void k(global void *x) {}"


def npy(data, descr="<f4", shape="(2,)", fortran=False):
    header = f"{{'descr': '{descr}', 'fortran_order': {fortran}, 'shape': {shape}, }}\n".encode()
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header + data


FLOATS = struct.pack("2f", 1.5, -2)


@pytest.mark.parametrize(
    ("name", "content"),
    [("x.bin", FLOATS), ("x.raw", FLOATS), ("x.npy", npy(FLOATS)), ("list.bin", b"1.5, -2.0\n")],
)
def test_data_files_are_inputs_and_expectations(prints, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    flags = f"--inout x:float=@{name} --then --inout x:float=1.5,-2 --expect x=@{name}"
    assert prints(KEEP, flags) == ["x[0] = 1.5", "x[1] = -2", "x: 2 of 2 match"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("x.bin", FLOATS[:7], "has 7 bytes of data, which is not 2 elements"),
        ("x.npy", FLOATS, "is not a .npy file"),
        ("x.npy", npy(FLOATS, "<i4"), "holds '<i4'"),
        ("x.npy", npy(FLOATS, ">f4"), "not little-endian float"),
        ("x.npy", npy(FLOATS, fortran=True), "Fortran order"),
        ("x.npy", npy(FLOATS, shape="(3, 1)"), "its shape takes 12"),
        ("x.npy", npy(FLOATS)[:30], "cut short"),
    ],
)
def test_bad_data_files(fails, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    assert message in fails("usage", KEEP, f"--in x:float[2]=@{name}")


def test_the_plan_names_a_data_file_of_any_size(prints, tmp_path):
    (tmp_path / "x.bin").write_bytes(bytes(17 << 20))
    flags = "--print-plan --in x:int=@x.bin --expect x=@x.bin --atol x=2"
    output = json.loads("".join(prints(KEEP, flags)))["launches"][0]["outputs"][0]
    assert (output["file"], output["atol"]) == ({"path": "x.bin", "offset": 0}, 2)


@pytest.mark.parametrize(
    ("flags", "matches"),
    [
        ("x:float=1.25,-0.0,101 --expect x=1,0,100 --atol x=0.25", "2 of 3"),
        ("x:float=1.25,0.001,101 --expect x=1,0,100 --rtol x=0.01", "1 of 3"),
        ("x:float=nan,inf,1,inf --expect x=1,FLT_MAX,inf,inf --rtol x=1e30", "1 of 4"),
        ("x:uchar=0,255,7 --expect x=1,0,9 --atol x=1", "1 of 3"),
        ("x:ulong=ULONG_MAX --expect x=18446744073709551613 --atol x=1", "0 of 1"),
        ("'x:{int,float}=1,1,2,2' --expect x=1,1.5,3,2 --atol x=1", "1 of 2"),
        ("x:int2=1,2,3,4,5,6 --expect x=1,0,0,0,0,6 --ignore x=0,1,1,1,0,0", "1 of 2"),
    ],
)
def test_tolerances(clrun, flags, matches):
    done = clrun(KEEP, f"--inout {flags}")
    assert (done.returncode, done.stdout.splitlines()[0]) == (6, f"x: {matches} match")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--atol x=1", "need --expect x=VALUES"),
        ("--expect x=1 --rtol x=-1", "0 or more"),
        ("--expect x=1 --ignore x=1", "nothing to compare"),
    ],
)
def test_bad_tolerances(fails, flags, message):
    assert message in fails("usage", KEEP, f"--inout x:float=1 {flags}")


def test_printf_can_be_ignored(prints):
    source = 'kernel void k(global int *x) { printf("text\\n"); *x = 1; }'
    assert prints(source, "--ignore-printf --out x:int[1]") == ["x[0] = 1"]
