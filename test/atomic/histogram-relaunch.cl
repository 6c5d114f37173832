// One kernel object, launched three times with rewritten buffers, counts each histogram right.
//
// Report: a hobby programming forum, undated
// Driver: AMD, Radeon HD 6850
// Guard: the fault was in the host program, which wrote past a two-element array
// Seen: bins[0] = 5
//
// After the first launch, bin 0 always held the length of the list. The host had stored that
// length past the end of an array, and had not zeroed its histograms. The kernel counts angular
// separations into quarter-degree bins. Each pair is 0.21 bin or more from an edge, so no legal
// rounding can move it. The launches are list D with D, D with R, and R with R.
//
// REQUIRES: opencl-c-1.1
// RUN: %clrun %s --global 5,5 \
// RUN:   --in asc1:float=600,603,598,539,6441 --in dec1:float=1200,1202,1204,1170,-600 \
// RUN:   --in asc2:float=600,603,598,539,6441 --in dec2:float=1200,1202,1204,1170,-600 \
// RUN:   --inout bins:int[256]=0 --local-mem scratch:int[256] --scalar same_list:int=1 --collapse \
// RUN: --then --global 5,4 --use asc1 --use dec1 \
// RUN:   --use asc2=601,630,593,532,0 --use dec2=1199,1260,1255,1178,0 \
// RUN:   --use bins=0 --use scratch --use same_list=0 --collapse \
// RUN: --then --global 4,4 --use asc1=601,630,593,532,0 --use dec1=1199,1260,1255,1178,0 \
// RUN:   --use asc2 --use dec2 --use bins=0 --use scratch --use same_list=1 --collapse \
// RUN: | FileCheck %s
//
// CHECK: bins[0] = 3
// CHECK: bins[1..3] = 0
// CHECK: bins[4] = 3
// CHECK: bins[5..255] = 0
//
// CHECK: bins[0] = 4
// CHECK: bins[1..2] = 0
// CHECK: bins[3] = 3
// CHECK: bins[4] = 7
// CHECK: bins[5] = 0
// CHECK: bins[6] = 1
// CHECK: bins[7] = 0
// CHECK: bins[8] = 1
// CHECK: bins[9..255] = 0
//
// CHECK: bins[0..1] = 0
// CHECK: bins[2..3] = 1
// CHECK: bins[4] = 2
// CHECK: bins[5] = 0
// CHECK: bins[6] = 1
// CHECK: bins[7] = 0
// CHECK: bins[8] = 1
// CHECK: bins[9..255] = 0

// Positions are in arc minutes; sinpi and cospi take half turns.
#define HALF_TURNS(minutes) ((minutes) / 10800.0f)

kernel void count_pairs(global const float *asc1, global const float *dec1,
                        global const float *asc2, global const float *dec2, global int *bins,
                        local int *scratch, int same_list) {
  int i = get_global_id(0), j = get_global_id(1);
  if (same_list && j <= i)
    return;
  float gap = HALF_TURNS(asc2[j] - asc1[i]);
  float sin1 = sinpi(HALF_TURNS(dec1[i])), cos1 = cospi(HALF_TURNS(dec1[i]));
  float sin2 = sinpi(HALF_TURNS(dec2[j])), cos2 = cospi(HALF_TURNS(dec2[j]));
  float across = sqrt(pow(cos2 * sinpi(gap), 2) + pow(cos1 * sin2 - sin1 * cos2 * cospi(gap), 2));
  float degrees = 180 * atan2pi(across, sin1 * sin2 + cos1 * cos2 * cospi(gap));
  if (degrees < 64)
    atomic_inc(&bins[convert_int_rtn(degrees * 4)]);
}
