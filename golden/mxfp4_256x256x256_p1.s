.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
.amdhsa_code_object_version 5

.text
.globl mxfp4_256x256x256_p1
.protected mxfp4_256x256x256_p1
.type mxfp4_256x256x256_p1,@function
.p2align 8
mxfp4_256x256x256_p1:
    s_load_dwordx8 s[4:11], s[0:1], 0                                    ; the arguments
    s_load_dwordx8 s[12:19], s[0:1], 32
    s_load_dwordx8 s[20:27], s[0:1], 64
    s_load_dwordx8 s[28:35], s[0:1], 96
    s_load_dwordx8 s[36:43], s[0:1], 128
    s_load_dwordx8 s[44:51], s[0:1], 160
    v_readfirstlane_b32 s3, v0                                           ; this wave's place in the grid of waves
    s_lshr_b32 s3, s3, 6
    s_mul_i32 s52, s3, 256
    s_lshr_b32 s52, s52, 8
    s_mul_i32 s53, s52, 1
    s_sub_u32 s3, s3, s53
    v_and_b32 v8, 63, v0
    s_mul_i32 s53, s3, 0x8000                                            ; LDS addresses of A
    s_min_u32 s54, s52, 3
    s_mul_i32 s54, s54, 1024
    s_add_u32 s54, s54, s53
    s_add_u32 s55, s54, 0x8800
    s_xor_b32 s55, s55, s54
    v_bfe_u32 v10, v8, 0, 4
    v_bfe_u32 v12, v8, 4, 2
    v_lshl_add_u32 v11, v12, 4, 0
    v_lshl_add_u32 v9, v10, 7, v11
    v_lshrrev_b32 v10, 3, v9
    v_and_b32 v10, 96, v10
    v_xor_b32 v9, v9, v10
    s_add_u32 s56, s53, 0x8800
    s_xor_b32 s56, s56, s53
    v_add_u32 v2, s53, v9
    v_xor_b32 v3, 64, v9
    v_add_u32 v3, s53, v3
    s_mul_i32 s53, s3, 2048                                              ; LDS addresses of A's scales
    s_add_u32 s53, s53, 0x8000
    s_min_u32 s57, s52, 3
    s_mul_i32 s57, s57, 256
    s_add_u32 s57, s57, s53
    s_add_u32 s58, s57, 0x8800
    s_xor_b32 s58, s58, s57
    v_lshlrev_b32 v9, 2, v8
    s_add_u32 s59, s53, 0x8800
    s_xor_b32 s59, s59, s53
    v_add_u32 v6, s53, v9
    s_waitcnt lgkmcnt(0)
    s_and_b32 s0, s2, 7                                                  ; each die takes one run of the tile order
    s_lshr_b32 s2, s2, 3
    s_and_b32 s1, s12, 7
    s_min_u32 s1, s1, s0
    s_add_u32 s2, s2, s1
    s_lshr_b32 s12, s12, 3
    s_mul_i32 s0, s0, s12
    s_add_u32 s2, s2, s0
    s_lshl_b32 s0, s2, 1                                                 ; the batch, the band of tile rows, and the tile within it
    s_mul_hi_u32 s0, s0, s14
    s_lshr_b32 s0, s0, s15
    s_mul_i32 s13, s13, s0
    s_sub_u32 s2, s2, s13
    s_lshl_b32 s1, s2, 1
    s_mul_hi_u32 s1, s1, s17
    s_lshr_b32 s1, s1, s18
    s_mul_i32 s16, s16, s1
    s_sub_u32 s2, s2, s16
    s_cmp_eq_u32 s1, s19
    s_cselect_b32 s20, s20, 4
    s_cselect_b32 s21, s21, 0x80000000
    s_cselect_b32 s22, s22, 2
    s_lshl_b32 s12, s2, 1
    s_mul_hi_u32 s12, s12, s21
    s_lshr_b32 s12, s12, s22
    s_mul_i32 s20, s20, s12
    s_sub_u32 s2, s2, s20
    s_lshl_b32 s1, s1, 2
    s_add_u32 s2, s2, s1
    s_mul_i32 s2, s2, 1                                                  ; this wave's first row and column
    s_add_u32 s2, s2, s3
    s_mul_i32 s2, s2, 256
    s_mul_i32 s12, s12, 4
    s_add_u32 s12, s12, s52
    s_mul_i32 s12, s12, 64
    s_lshl_b32 s13, s28, 1                                               ; with alpha = 0, A and B are not read: K becomes 0
    s_cselect_b32 s23, s23, 0
    s_lshr_b32 s1, s23, 8
    s_mul_i32 s13, s1, 256
    s_sub_u32 s23, s23, s13
    s_sub_u32 s1, s1, 2
    s_sub_u32 s13, s26, 1                                                ; the descriptor of A
    s_min_u32 s14, s2, s13
    s_sub_u32 s13, s13, s14
    s_min_u32 s13, s13, 255
    s_mul_i32 s15, s14, s24
    s_mul_hi_u32 s20, s14, s24
    s_add_u32 s16, s4, s15
    s_addc_u32 s17, s5, s20
    s_mul_i32 s15, s0, s8
    s_mul_hi_u32 s20, s0, s8
    s_add_u32 s16, s16, s15
    s_addc_u32 s17, s17, s20
    s_mul_i32 s19, s0, s9
    s_add_u32 s17, s17, s19
    s_mov_b32 s19, 0x20000
    s_mul_i32 s18, s13, s24
    s_add_u32 s18, s18, 128
    s_sub_u32 s4, s27, 1                                                 ; the descriptor of B
    s_min_u32 s5, s12, s4
    s_and_b32 s5, s5, -16
    s_sub_u32 s4, s4, s5
    s_min_u32 s4, s4, 63
    s_lshr_b32 s5, s5, 4
    s_mul_i32 s8, s5, s25
    s_mul_hi_u32 s9, s5, s25
    s_add_u32 s60, s6, s8
    s_addc_u32 s61, s7, s9
    s_mul_i32 s8, s0, s10
    s_mul_hi_u32 s9, s0, s10
    s_add_u32 s60, s60, s8
    s_addc_u32 s61, s61, s9
    s_mul_i32 s63, s0, s11
    s_add_u32 s61, s61, s63
    s_mov_b32 s63, 0x20000
    s_lshr_b32 s62, s4, 4
    s_mul_i32 s62, s62, s25
    s_add_u32 s62, s62, 2048
    s_sub_u32 s5, s26, 1                                                 ; the descriptor of A's scales
    s_min_u32 s6, s2, s5
    s_and_b32 s6, s6, -32
    s_sub_u32 s5, s5, s6
    s_min_u32 s5, s5, 255
    s_lshr_b32 s6, s6, 5
    s_mul_i32 s7, s6, s48
    s_mul_hi_u32 s14, s6, s48
    s_add_u32 s8, s40, s7
    s_addc_u32 s9, s41, s14
    s_mul_i32 s7, s0, s44
    s_mul_hi_u32 s14, s0, s44
    s_add_u32 s8, s8, s7
    s_addc_u32 s9, s9, s14
    s_mul_i32 s11, s0, s45
    s_add_u32 s9, s9, s11
    s_mov_b32 s11, 0x20000
    s_lshr_b32 s10, s5, 5
    s_mul_i32 s10, s10, s48
    s_add_u32 s10, s10, 256
    s_sub_u32 s6, s27, 1                                                 ; the descriptor of B's scales
    s_min_u32 s7, s12, s6
    s_and_b32 s7, s7, -32
    s_sub_u32 s6, s6, s7
    s_min_u32 s6, s6, 63
    s_lshr_b32 s7, s7, 5
    s_mul_i32 s14, s7, s49
    s_mul_hi_u32 s15, s7, s49
    s_add_u32 s64, s42, s14
    s_addc_u32 s65, s43, s15
    s_mul_i32 s14, s0, s46
    s_mul_hi_u32 s15, s0, s46
    s_add_u32 s64, s64, s14
    s_addc_u32 s65, s65, s15
    s_mul_i32 s67, s0, s47
    s_add_u32 s65, s65, s67
    s_mov_b32 s67, 0x20000
    s_lshr_b32 s66, s6, 5
    s_mul_i32 s66, s66, s49
    s_add_u32 s66, s66, 256
    s_min_u32 s7, s52, 3                                                 ; what each lane loads
    v_lshl_add_u32 v10, s7, 6, v8
    v_lshlrev_b32 v10, 4, v10
    v_lshrrev_b32 v9, 3, v10
    v_and_b32 v9, 96, v9
    v_xor_b32 v10, v10, v9
    v_lshrrev_b32 v9, 7, v10
    v_and_b32 v10, 127, v10
    v_mul_lo_u32 v0, v9, s24
    v_add_u32 v0, v0, v10
    s_min_u32 s7, s52, 3
    s_add_u32 s7, s7, 4
    v_lshl_add_u32 v10, s7, 6, v8
    v_lshlrev_b32 v10, 4, v10
    v_lshrrev_b32 v9, 3, v10
    v_and_b32 v9, 96, v9
    v_xor_b32 v10, v10, v9
    v_lshrrev_b32 v9, 7, v10
    v_and_b32 v10, 127, v10
    v_mul_lo_u32 v1, v9, s24
    v_add_u32 v1, v1, v10
    s_mul_i32 s7, s24, 64
    s_mul_i32 s14, s24, 128
    s_mul_i32 s15, s24, 192
    s_min_u32 s20, s3, 0
    v_bfe_u32 v9, v8, 0, 4
    v_bfe_u32 v11, v8, 4, 2
    v_lshl_add_u32 v10, v11, 4, 0
    v_lshl_add_u32 v9, s20, 4, v9
    v_lshrrev_b32 v4, 4, v9
    v_mul_lo_u32 v4, v4, s25
    v_bfe_u32 v11, v9, 0, 4
    v_lshl_add_u32 v4, v11, 4, v4
    v_bfe_u32 v11, v10, 0, 4
    v_lshl_add_u32 v4, v11, 0, v4
    v_lshrrev_b32 v11, 4, v10
    v_lshl_add_u32 v4, v11, 8, v4
    s_mul_i32 s20, s25, 1
    s_mul_i32 s21, s25, 2
    s_mul_i32 s22, s25, 3
    s_min_u32 s40, s52, 3
    v_bfe_u32 v9, v8, 0, 4
    v_bfe_u32 v10, v8, 4, 2
    v_lshl_add_u32 v9, s40, 5, v9
    v_lshrrev_b32 v5, 5, v9
    v_mul_lo_u32 v5, v5, s48
    v_bfe_u32 v11, v9, 0, 4
    v_lshl_add_u32 v5, v11, 2, v5
    v_bfe_u32 v11, v9, 4, 1
    v_lshl_add_u32 v5, v11, 0, v5
    v_bfe_u32 v11, v10, 0, 2
    v_lshl_add_u32 v5, v11, 6, v5
    v_bfe_u32 v11, v10, 2, 1
    v_lshl_add_u32 v5, v11, 1, v5
    v_lshrrev_b32 v11, 3, v10
    v_lshl_add_u32 v5, v11, 8, v5
    s_mul_i32 s40, s48, 4
    s_min_u32 s41, s3, 0
    v_bfe_u32 v9, v8, 0, 4
    v_bfe_u32 v10, v8, 4, 2
    v_lshl_add_u32 v9, s41, 5, v9
    v_lshrrev_b32 v7, 5, v9
    v_mul_lo_u32 v7, v7, s49
    v_bfe_u32 v11, v9, 0, 4
    v_lshl_add_u32 v7, v11, 2, v7
    v_bfe_u32 v11, v9, 4, 1
    v_lshl_add_u32 v7, v11, 0, v7
    v_bfe_u32 v11, v10, 0, 2
    v_lshl_add_u32 v7, v11, 6, v7
    v_bfe_u32 v11, v10, 2, 1
    v_lshl_add_u32 v7, v11, 1, v7
    v_lshrrev_b32 v11, 3, v10
    v_lshl_add_u32 v7, v11, 8, v7
    s_mul_i32 s41, s49, 1
.Lmxfp4_256x256x256_p1.preloop:
    s_cmp_gt_i32 s1, -2                                                  ; Skip to preloop.1 if left > 0
    s_cbranch_scc1 .Lmxfp4_256x256x256_p1.preloop.1
    v_accvgpr_write_b32 a0, 0                                            ; Zero m=0 n=0
    v_accvgpr_write_b32 a1, 0
    v_accvgpr_write_b32 a2, 0
    v_accvgpr_write_b32 a3, 0
    v_accvgpr_write_b32 a4, 0                                            ; Zero m=1 n=0
    v_accvgpr_write_b32 a5, 0
    v_accvgpr_write_b32 a6, 0
    v_accvgpr_write_b32 a7, 0
    v_accvgpr_write_b32 a8, 0                                            ; Zero m=2 n=0
    v_accvgpr_write_b32 a9, 0
    v_accvgpr_write_b32 a10, 0
    v_accvgpr_write_b32 a11, 0
    v_accvgpr_write_b32 a12, 0                                           ; Zero m=3 n=0
    v_accvgpr_write_b32 a13, 0
    v_accvgpr_write_b32 a14, 0
    v_accvgpr_write_b32 a15, 0
    v_accvgpr_write_b32 a16, 0                                           ; Zero m=4 n=0
    v_accvgpr_write_b32 a17, 0
    v_accvgpr_write_b32 a18, 0
    v_accvgpr_write_b32 a19, 0
    v_accvgpr_write_b32 a20, 0                                           ; Zero m=5 n=0
    v_accvgpr_write_b32 a21, 0
    v_accvgpr_write_b32 a22, 0
    v_accvgpr_write_b32 a23, 0
    v_accvgpr_write_b32 a24, 0                                           ; Zero m=6 n=0
    v_accvgpr_write_b32 a25, 0
    v_accvgpr_write_b32 a26, 0
    v_accvgpr_write_b32 a27, 0
    v_accvgpr_write_b32 a28, 0                                           ; Zero m=7 n=0
    v_accvgpr_write_b32 a29, 0
    v_accvgpr_write_b32 a30, 0
    v_accvgpr_write_b32 a31, 0
    v_accvgpr_write_b32 a32, 0                                           ; Zero m=8 n=0
    v_accvgpr_write_b32 a33, 0
    v_accvgpr_write_b32 a34, 0
    v_accvgpr_write_b32 a35, 0
    v_accvgpr_write_b32 a36, 0                                           ; Zero m=9 n=0
    v_accvgpr_write_b32 a37, 0
    v_accvgpr_write_b32 a38, 0
    v_accvgpr_write_b32 a39, 0
    v_accvgpr_write_b32 a40, 0                                           ; Zero m=10 n=0
    v_accvgpr_write_b32 a41, 0
    v_accvgpr_write_b32 a42, 0
    v_accvgpr_write_b32 a43, 0
    v_accvgpr_write_b32 a44, 0                                           ; Zero m=11 n=0
    v_accvgpr_write_b32 a45, 0
    v_accvgpr_write_b32 a46, 0
    v_accvgpr_write_b32 a47, 0
    v_accvgpr_write_b32 a48, 0                                           ; Zero m=12 n=0
    v_accvgpr_write_b32 a49, 0
    v_accvgpr_write_b32 a50, 0
    v_accvgpr_write_b32 a51, 0
    v_accvgpr_write_b32 a52, 0                                           ; Zero m=13 n=0
    v_accvgpr_write_b32 a53, 0
    v_accvgpr_write_b32 a54, 0
    v_accvgpr_write_b32 a55, 0
    v_accvgpr_write_b32 a56, 0                                           ; Zero m=14 n=0
    v_accvgpr_write_b32 a57, 0
    v_accvgpr_write_b32 a58, 0
    v_accvgpr_write_b32 a59, 0
    v_accvgpr_write_b32 a60, 0                                           ; Zero m=15 n=0
    v_accvgpr_write_b32 a61, 0
    v_accvgpr_write_b32 a62, 0
    v_accvgpr_write_b32 a63, 0
    v_accvgpr_write_b32 a64, 0                                           ; Zero m=0 n=1
    v_accvgpr_write_b32 a65, 0
    v_accvgpr_write_b32 a66, 0
    v_accvgpr_write_b32 a67, 0
    v_accvgpr_write_b32 a68, 0                                           ; Zero m=1 n=1
    v_accvgpr_write_b32 a69, 0
    v_accvgpr_write_b32 a70, 0
    v_accvgpr_write_b32 a71, 0
    v_accvgpr_write_b32 a72, 0                                           ; Zero m=2 n=1
    v_accvgpr_write_b32 a73, 0
    v_accvgpr_write_b32 a74, 0
    v_accvgpr_write_b32 a75, 0
    v_accvgpr_write_b32 a76, 0                                           ; Zero m=3 n=1
    v_accvgpr_write_b32 a77, 0
    v_accvgpr_write_b32 a78, 0
    v_accvgpr_write_b32 a79, 0
    v_accvgpr_write_b32 a80, 0                                           ; Zero m=4 n=1
    v_accvgpr_write_b32 a81, 0
    v_accvgpr_write_b32 a82, 0
    v_accvgpr_write_b32 a83, 0
    v_accvgpr_write_b32 a84, 0                                           ; Zero m=5 n=1
    v_accvgpr_write_b32 a85, 0
    v_accvgpr_write_b32 a86, 0
    v_accvgpr_write_b32 a87, 0
    v_accvgpr_write_b32 a88, 0                                           ; Zero m=6 n=1
    v_accvgpr_write_b32 a89, 0
    v_accvgpr_write_b32 a90, 0
    v_accvgpr_write_b32 a91, 0
    v_accvgpr_write_b32 a92, 0                                           ; Zero m=7 n=1
    v_accvgpr_write_b32 a93, 0
    v_accvgpr_write_b32 a94, 0
    v_accvgpr_write_b32 a95, 0
    v_accvgpr_write_b32 a96, 0                                           ; Zero m=8 n=1
    v_accvgpr_write_b32 a97, 0
    v_accvgpr_write_b32 a98, 0
    v_accvgpr_write_b32 a99, 0
    v_accvgpr_write_b32 a100, 0                                          ; Zero m=9 n=1
    v_accvgpr_write_b32 a101, 0
    v_accvgpr_write_b32 a102, 0
    v_accvgpr_write_b32 a103, 0
    v_accvgpr_write_b32 a104, 0                                          ; Zero m=10 n=1
    v_accvgpr_write_b32 a105, 0
    v_accvgpr_write_b32 a106, 0
    v_accvgpr_write_b32 a107, 0
    v_accvgpr_write_b32 a108, 0                                          ; Zero m=11 n=1
    v_accvgpr_write_b32 a109, 0
    v_accvgpr_write_b32 a110, 0
    v_accvgpr_write_b32 a111, 0
    v_accvgpr_write_b32 a112, 0                                          ; Zero m=12 n=1
    v_accvgpr_write_b32 a113, 0
    v_accvgpr_write_b32 a114, 0
    v_accvgpr_write_b32 a115, 0
    v_accvgpr_write_b32 a116, 0                                          ; Zero m=13 n=1
    v_accvgpr_write_b32 a117, 0
    v_accvgpr_write_b32 a118, 0
    v_accvgpr_write_b32 a119, 0
    v_accvgpr_write_b32 a120, 0                                          ; Zero m=14 n=1
    v_accvgpr_write_b32 a121, 0
    v_accvgpr_write_b32 a122, 0
    v_accvgpr_write_b32 a123, 0
    v_accvgpr_write_b32 a124, 0                                          ; Zero m=15 n=1
    v_accvgpr_write_b32 a125, 0
    v_accvgpr_write_b32 a126, 0
    v_accvgpr_write_b32 a127, 0
    v_accvgpr_write_b32 a128, 0                                          ; Zero m=0 n=2
    v_accvgpr_write_b32 a129, 0
    v_accvgpr_write_b32 a130, 0
    v_accvgpr_write_b32 a131, 0
    v_accvgpr_write_b32 a132, 0                                          ; Zero m=1 n=2
    v_accvgpr_write_b32 a133, 0
    v_accvgpr_write_b32 a134, 0
    v_accvgpr_write_b32 a135, 0
    v_accvgpr_write_b32 a136, 0                                          ; Zero m=2 n=2
    v_accvgpr_write_b32 a137, 0
    v_accvgpr_write_b32 a138, 0
    v_accvgpr_write_b32 a139, 0
    v_accvgpr_write_b32 a140, 0                                          ; Zero m=3 n=2
    v_accvgpr_write_b32 a141, 0
    v_accvgpr_write_b32 a142, 0
    v_accvgpr_write_b32 a143, 0
    v_accvgpr_write_b32 a144, 0                                          ; Zero m=4 n=2
    v_accvgpr_write_b32 a145, 0
    v_accvgpr_write_b32 a146, 0
    v_accvgpr_write_b32 a147, 0
    v_accvgpr_write_b32 a148, 0                                          ; Zero m=5 n=2
    v_accvgpr_write_b32 a149, 0
    v_accvgpr_write_b32 a150, 0
    v_accvgpr_write_b32 a151, 0
    v_accvgpr_write_b32 a152, 0                                          ; Zero m=6 n=2
    v_accvgpr_write_b32 a153, 0
    v_accvgpr_write_b32 a154, 0
    v_accvgpr_write_b32 a155, 0
    v_accvgpr_write_b32 a156, 0                                          ; Zero m=7 n=2
    v_accvgpr_write_b32 a157, 0
    v_accvgpr_write_b32 a158, 0
    v_accvgpr_write_b32 a159, 0
    v_accvgpr_write_b32 a160, 0                                          ; Zero m=8 n=2
    v_accvgpr_write_b32 a161, 0
    v_accvgpr_write_b32 a162, 0
    v_accvgpr_write_b32 a163, 0
    v_accvgpr_write_b32 a164, 0                                          ; Zero m=9 n=2
    v_accvgpr_write_b32 a165, 0
    v_accvgpr_write_b32 a166, 0
    v_accvgpr_write_b32 a167, 0
    v_accvgpr_write_b32 a168, 0                                          ; Zero m=10 n=2
    v_accvgpr_write_b32 a169, 0
    v_accvgpr_write_b32 a170, 0
    v_accvgpr_write_b32 a171, 0
    v_accvgpr_write_b32 a172, 0                                          ; Zero m=11 n=2
    v_accvgpr_write_b32 a173, 0
    v_accvgpr_write_b32 a174, 0
    v_accvgpr_write_b32 a175, 0
    v_accvgpr_write_b32 a176, 0                                          ; Zero m=12 n=2
    v_accvgpr_write_b32 a177, 0
    v_accvgpr_write_b32 a178, 0
    v_accvgpr_write_b32 a179, 0
    v_accvgpr_write_b32 a180, 0                                          ; Zero m=13 n=2
    v_accvgpr_write_b32 a181, 0
    v_accvgpr_write_b32 a182, 0
    v_accvgpr_write_b32 a183, 0
    v_accvgpr_write_b32 a184, 0                                          ; Zero m=14 n=2
    v_accvgpr_write_b32 a185, 0
    v_accvgpr_write_b32 a186, 0
    v_accvgpr_write_b32 a187, 0
    v_accvgpr_write_b32 a188, 0                                          ; Zero m=15 n=2
    v_accvgpr_write_b32 a189, 0
    v_accvgpr_write_b32 a190, 0
    v_accvgpr_write_b32 a191, 0
    v_accvgpr_write_b32 a192, 0                                          ; Zero m=0 n=3
    v_accvgpr_write_b32 a193, 0
    v_accvgpr_write_b32 a194, 0
    v_accvgpr_write_b32 a195, 0
    v_accvgpr_write_b32 a196, 0                                          ; Zero m=1 n=3
    v_accvgpr_write_b32 a197, 0
    v_accvgpr_write_b32 a198, 0
    v_accvgpr_write_b32 a199, 0
    v_accvgpr_write_b32 a200, 0                                          ; Zero m=2 n=3
    v_accvgpr_write_b32 a201, 0
    v_accvgpr_write_b32 a202, 0
    v_accvgpr_write_b32 a203, 0
    v_accvgpr_write_b32 a204, 0                                          ; Zero m=3 n=3
    v_accvgpr_write_b32 a205, 0
    v_accvgpr_write_b32 a206, 0
    v_accvgpr_write_b32 a207, 0
    v_accvgpr_write_b32 a208, 0                                          ; Zero m=4 n=3
    v_accvgpr_write_b32 a209, 0
    v_accvgpr_write_b32 a210, 0
    v_accvgpr_write_b32 a211, 0
    v_accvgpr_write_b32 a212, 0                                          ; Zero m=5 n=3
    v_accvgpr_write_b32 a213, 0
    v_accvgpr_write_b32 a214, 0
    v_accvgpr_write_b32 a215, 0
    v_accvgpr_write_b32 a216, 0                                          ; Zero m=6 n=3
    v_accvgpr_write_b32 a217, 0
    v_accvgpr_write_b32 a218, 0
    v_accvgpr_write_b32 a219, 0
    v_accvgpr_write_b32 a220, 0                                          ; Zero m=7 n=3
    v_accvgpr_write_b32 a221, 0
    v_accvgpr_write_b32 a222, 0
    v_accvgpr_write_b32 a223, 0
    v_accvgpr_write_b32 a224, 0                                          ; Zero m=8 n=3
    v_accvgpr_write_b32 a225, 0
    v_accvgpr_write_b32 a226, 0
    v_accvgpr_write_b32 a227, 0
    v_accvgpr_write_b32 a228, 0                                          ; Zero m=9 n=3
    v_accvgpr_write_b32 a229, 0
    v_accvgpr_write_b32 a230, 0
    v_accvgpr_write_b32 a231, 0
    v_accvgpr_write_b32 a232, 0                                          ; Zero m=10 n=3
    v_accvgpr_write_b32 a233, 0
    v_accvgpr_write_b32 a234, 0
    v_accvgpr_write_b32 a235, 0
    v_accvgpr_write_b32 a236, 0                                          ; Zero m=11 n=3
    v_accvgpr_write_b32 a237, 0
    v_accvgpr_write_b32 a238, 0
    v_accvgpr_write_b32 a239, 0
    v_accvgpr_write_b32 a240, 0                                          ; Zero m=12 n=3
    v_accvgpr_write_b32 a241, 0
    v_accvgpr_write_b32 a242, 0
    v_accvgpr_write_b32 a243, 0
    v_accvgpr_write_b32 a244, 0                                          ; Zero m=13 n=3
    v_accvgpr_write_b32 a245, 0
    v_accvgpr_write_b32 a246, 0
    v_accvgpr_write_b32 a247, 0
    v_accvgpr_write_b32 a248, 0                                          ; Zero m=14 n=3
    v_accvgpr_write_b32 a249, 0
    v_accvgpr_write_b32 a250, 0
    v_accvgpr_write_b32 a251, 0
    v_accvgpr_write_b32 a252, 0                                          ; Zero m=15 n=3
    v_accvgpr_write_b32 a253, 0
    v_accvgpr_write_b32 a254, 0
    v_accvgpr_write_b32 a255, 0
    s_branch .Lmxfp4_256x256x256_p1.tail                                 ; Skip to tail
.Lmxfp4_256x256x256_p1.preloop.1:
    s_add_u32 m0, s54, 0                                                 ; GRDest a part=0
    buffer_load_dwordx4 v[8:11], v4, s[60:63], 0 offen                   ; GR b tile=0 k=0 iter=i+0 to=v[8:11]
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+0
    s_add_u32 m0, s57, 0                                                 ; GRDest sa part=0
    buffer_load_ushort v108, v7, s[64:67], 0 offen                       ; GR sb tile=0 k=0 iter=i+0 to=v108
    buffer_load_dword v5, s[8:11], 0 offen lds                           ; GR sa part=0 iter=i+0
    s_add_u32 m0, s54, 4096                                              ; GRDest a part=1
    buffer_load_dwordx4 v[12:15], v4, s[60:63], s20 offen                ; GR b tile=1 k=0 iter=i+0 to=v[12:15]
    buffer_load_dwordx4 v1, s[16:19], 0 offen lds                        ; GR a part=1 iter=i+0
    s_add_u32 m0, s54, 0x2000                                            ; GRDest a part=2
    v_accvgpr_write_b32 a0, 0                                            ; Zero m=0 n=0
    v_accvgpr_write_b32 a1, 0
    v_accvgpr_write_b32 a2, 0
    v_accvgpr_write_b32 a3, 0
    v_accvgpr_write_b32 a4, 0                                            ; Zero m=1 n=0
    v_accvgpr_write_b32 a5, 0
    v_accvgpr_write_b32 a6, 0
    v_accvgpr_write_b32 a7, 0
    v_accvgpr_write_b32 a8, 0                                            ; Zero m=2 n=0
    v_accvgpr_write_b32 a9, 0
    v_accvgpr_write_b32 a10, 0
    v_accvgpr_write_b32 a11, 0
    buffer_load_dwordx4 v0, s[16:19], s7 offen lds                       ; GR a part=2 iter=i+0
    s_add_u32 m0, s54, 0x3000                                            ; GRDest a part=3
    v_accvgpr_write_b32 a12, 0                                           ; Zero m=3 n=0
    v_accvgpr_write_b32 a13, 0
    v_accvgpr_write_b32 a14, 0
    v_accvgpr_write_b32 a15, 0
    v_accvgpr_write_b32 a16, 0                                           ; Zero m=4 n=0
    v_accvgpr_write_b32 a17, 0
    v_accvgpr_write_b32 a18, 0
    v_accvgpr_write_b32 a19, 0
    v_accvgpr_write_b32 a20, 0                                           ; Zero m=5 n=0
    v_accvgpr_write_b32 a21, 0
    v_accvgpr_write_b32 a22, 0
    v_accvgpr_write_b32 a23, 0
    buffer_load_dwordx4 v1, s[16:19], s7 offen lds                       ; GR a part=3 iter=i+0
    s_add_u32 m0, s57, 1024                                              ; GRDest sa part=1
    s_xor_b32 s57, s57, s58                                              ; GRLDSwap sa
    v_accvgpr_write_b32 a24, 0                                           ; Zero m=6 n=0
    v_accvgpr_write_b32 a25, 0
    v_accvgpr_write_b32 a26, 0
    v_accvgpr_write_b32 a27, 0
    v_accvgpr_write_b32 a28, 0                                           ; Zero m=7 n=0
    v_accvgpr_write_b32 a29, 0
    v_accvgpr_write_b32 a30, 0
    v_accvgpr_write_b32 a31, 0
    v_accvgpr_write_b32 a32, 0                                           ; Zero m=8 n=0
    v_accvgpr_write_b32 a33, 0
    v_accvgpr_write_b32 a34, 0
    v_accvgpr_write_b32 a35, 0
    buffer_load_dword v5, s[8:11], s40 offen lds                         ; GR sa part=1 iter=i+0
    s_add_u32 s8, s8, 256                                                ; GRPtrInc sa lo
    s_addc_u32 s9, s9, 0                                                 ; GRPtrInc sa hi
    s_add_u32 m0, s54, 0x4000                                            ; GRDest a part=4
    buffer_load_dwordx4 v[16:19], v4, s[60:63], s21 offen                ; GR b tile=2 k=0 iter=i+0 to=v[16:19]
    v_accvgpr_write_b32 a36, 0                                           ; Zero m=9 n=0
    v_accvgpr_write_b32 a37, 0
    v_accvgpr_write_b32 a38, 0
    v_accvgpr_write_b32 a39, 0
    v_accvgpr_write_b32 a40, 0                                           ; Zero m=10 n=0
    v_accvgpr_write_b32 a41, 0
    v_accvgpr_write_b32 a42, 0
    v_accvgpr_write_b32 a43, 0
    v_accvgpr_write_b32 a44, 0                                           ; Zero m=11 n=0
    v_accvgpr_write_b32 a45, 0
    v_accvgpr_write_b32 a46, 0
    v_accvgpr_write_b32 a47, 0
    buffer_load_dwordx4 v0, s[16:19], s14 offen lds                      ; GR a part=4 iter=i+0
    s_add_u32 m0, s54, 0x5000                                            ; GRDest a part=5
    v_accvgpr_write_b32 a48, 0                                           ; Zero m=12 n=0
    v_accvgpr_write_b32 a49, 0
    v_accvgpr_write_b32 a50, 0
    v_accvgpr_write_b32 a51, 0
    v_accvgpr_write_b32 a52, 0                                           ; Zero m=13 n=0
    v_accvgpr_write_b32 a53, 0
    v_accvgpr_write_b32 a54, 0
    v_accvgpr_write_b32 a55, 0
    v_accvgpr_write_b32 a56, 0                                           ; Zero m=14 n=0
    v_accvgpr_write_b32 a57, 0
    v_accvgpr_write_b32 a58, 0
    v_accvgpr_write_b32 a59, 0
    buffer_load_dwordx4 v1, s[16:19], s14 offen lds                      ; GR a part=5 iter=i+0
    s_add_u32 m0, s54, 0x6000                                            ; GRDest a part=6
    v_accvgpr_write_b32 a60, 0                                           ; Zero m=15 n=0
    v_accvgpr_write_b32 a61, 0
    v_accvgpr_write_b32 a62, 0
    v_accvgpr_write_b32 a63, 0
    v_accvgpr_write_b32 a64, 0                                           ; Zero m=0 n=1
    v_accvgpr_write_b32 a65, 0
    v_accvgpr_write_b32 a66, 0
    v_accvgpr_write_b32 a67, 0
    v_accvgpr_write_b32 a68, 0                                           ; Zero m=1 n=1
    v_accvgpr_write_b32 a69, 0
    v_accvgpr_write_b32 a70, 0
    v_accvgpr_write_b32 a71, 0
    buffer_load_dwordx4 v0, s[16:19], s15 offen lds                      ; GR a part=6 iter=i+0
    s_add_u32 m0, s54, 0x7000                                            ; GRDest a part=7
    v_accvgpr_write_b32 a72, 0                                           ; Zero m=2 n=1
    v_accvgpr_write_b32 a73, 0
    v_accvgpr_write_b32 a74, 0
    v_accvgpr_write_b32 a75, 0
    v_accvgpr_write_b32 a76, 0                                           ; Zero m=3 n=1
    v_accvgpr_write_b32 a77, 0
    v_accvgpr_write_b32 a78, 0
    v_accvgpr_write_b32 a79, 0
    v_accvgpr_write_b32 a80, 0                                           ; Zero m=4 n=1
    v_accvgpr_write_b32 a81, 0
    v_accvgpr_write_b32 a82, 0
    v_accvgpr_write_b32 a83, 0
    v_accvgpr_write_b32 a84, 0                                           ; Zero m=5 n=1
    v_accvgpr_write_b32 a85, 0
    v_accvgpr_write_b32 a86, 0
    v_accvgpr_write_b32 a87, 0
    v_accvgpr_write_b32 a88, 0                                           ; Zero m=6 n=1
    v_accvgpr_write_b32 a89, 0
    v_accvgpr_write_b32 a90, 0
    v_accvgpr_write_b32 a91, 0
    v_accvgpr_write_b32 a92, 0                                           ; Zero m=7 n=1
    v_accvgpr_write_b32 a93, 0
    v_accvgpr_write_b32 a94, 0
    v_accvgpr_write_b32 a95, 0
    v_accvgpr_write_b32 a96, 0                                           ; Zero m=8 n=1
    v_accvgpr_write_b32 a97, 0
    v_accvgpr_write_b32 a98, 0
    v_accvgpr_write_b32 a99, 0
    v_accvgpr_write_b32 a100, 0                                          ; Zero m=9 n=1
    v_accvgpr_write_b32 a101, 0
    v_accvgpr_write_b32 a102, 0
    v_accvgpr_write_b32 a103, 0
    v_accvgpr_write_b32 a104, 0                                          ; Zero m=10 n=1
    v_accvgpr_write_b32 a105, 0
    v_accvgpr_write_b32 a106, 0
    v_accvgpr_write_b32 a107, 0
    v_accvgpr_write_b32 a108, 0                                          ; Zero m=11 n=1
    v_accvgpr_write_b32 a109, 0
    v_accvgpr_write_b32 a110, 0
    v_accvgpr_write_b32 a111, 0
    v_accvgpr_write_b32 a112, 0                                          ; Zero m=12 n=1
    v_accvgpr_write_b32 a113, 0
    v_accvgpr_write_b32 a114, 0
    v_accvgpr_write_b32 a115, 0
    v_accvgpr_write_b32 a116, 0                                          ; Zero m=13 n=1
    v_accvgpr_write_b32 a117, 0
    v_accvgpr_write_b32 a118, 0
    v_accvgpr_write_b32 a119, 0
    v_accvgpr_write_b32 a120, 0                                          ; Zero m=14 n=1
    v_accvgpr_write_b32 a121, 0
    v_accvgpr_write_b32 a122, 0
    v_accvgpr_write_b32 a123, 0
    v_accvgpr_write_b32 a124, 0                                          ; Zero m=15 n=1
    v_accvgpr_write_b32 a125, 0
    v_accvgpr_write_b32 a126, 0
    v_accvgpr_write_b32 a127, 0
    v_accvgpr_write_b32 a128, 0                                          ; Zero m=0 n=2
    v_accvgpr_write_b32 a129, 0
    v_accvgpr_write_b32 a130, 0
    v_accvgpr_write_b32 a131, 0
    v_accvgpr_write_b32 a132, 0                                          ; Zero m=1 n=2
    v_accvgpr_write_b32 a133, 0
    v_accvgpr_write_b32 a134, 0
    v_accvgpr_write_b32 a135, 0
    v_accvgpr_write_b32 a136, 0                                          ; Zero m=2 n=2
    v_accvgpr_write_b32 a137, 0
    v_accvgpr_write_b32 a138, 0
    v_accvgpr_write_b32 a139, 0
    v_accvgpr_write_b32 a140, 0                                          ; Zero m=3 n=2
    v_accvgpr_write_b32 a141, 0
    v_accvgpr_write_b32 a142, 0
    v_accvgpr_write_b32 a143, 0
    v_accvgpr_write_b32 a144, 0                                          ; Zero m=4 n=2
    v_accvgpr_write_b32 a145, 0
    v_accvgpr_write_b32 a146, 0
    v_accvgpr_write_b32 a147, 0
    v_accvgpr_write_b32 a148, 0                                          ; Zero m=5 n=2
    v_accvgpr_write_b32 a149, 0
    v_accvgpr_write_b32 a150, 0
    v_accvgpr_write_b32 a151, 0
    v_accvgpr_write_b32 a152, 0                                          ; Zero m=6 n=2
    v_accvgpr_write_b32 a153, 0
    v_accvgpr_write_b32 a154, 0
    v_accvgpr_write_b32 a155, 0
    v_accvgpr_write_b32 a156, 0                                          ; Zero m=7 n=2
    v_accvgpr_write_b32 a157, 0
    v_accvgpr_write_b32 a158, 0
    v_accvgpr_write_b32 a159, 0
    v_accvgpr_write_b32 a160, 0                                          ; Zero m=8 n=2
    v_accvgpr_write_b32 a161, 0
    v_accvgpr_write_b32 a162, 0
    v_accvgpr_write_b32 a163, 0
    v_accvgpr_write_b32 a164, 0                                          ; Zero m=9 n=2
    v_accvgpr_write_b32 a165, 0
    v_accvgpr_write_b32 a166, 0
    v_accvgpr_write_b32 a167, 0
    v_accvgpr_write_b32 a168, 0                                          ; Zero m=10 n=2
    v_accvgpr_write_b32 a169, 0
    v_accvgpr_write_b32 a170, 0
    v_accvgpr_write_b32 a171, 0
    v_accvgpr_write_b32 a172, 0                                          ; Zero m=11 n=2
    v_accvgpr_write_b32 a173, 0
    v_accvgpr_write_b32 a174, 0
    v_accvgpr_write_b32 a175, 0
    v_accvgpr_write_b32 a176, 0                                          ; Zero m=12 n=2
    v_accvgpr_write_b32 a177, 0
    v_accvgpr_write_b32 a178, 0
    v_accvgpr_write_b32 a179, 0
    v_accvgpr_write_b32 a180, 0                                          ; Zero m=13 n=2
    v_accvgpr_write_b32 a181, 0
    v_accvgpr_write_b32 a182, 0
    v_accvgpr_write_b32 a183, 0
    v_accvgpr_write_b32 a184, 0                                          ; Zero m=14 n=2
    v_accvgpr_write_b32 a185, 0
    v_accvgpr_write_b32 a186, 0
    v_accvgpr_write_b32 a187, 0
    v_accvgpr_write_b32 a188, 0                                          ; Zero m=15 n=2
    v_accvgpr_write_b32 a189, 0
    v_accvgpr_write_b32 a190, 0
    v_accvgpr_write_b32 a191, 0
    v_accvgpr_write_b32 a192, 0                                          ; Zero m=0 n=3
    v_accvgpr_write_b32 a193, 0
    v_accvgpr_write_b32 a194, 0
    v_accvgpr_write_b32 a195, 0
    v_accvgpr_write_b32 a196, 0                                          ; Zero m=1 n=3
    v_accvgpr_write_b32 a197, 0
    v_accvgpr_write_b32 a198, 0
    v_accvgpr_write_b32 a199, 0
    v_accvgpr_write_b32 a200, 0                                          ; Zero m=2 n=3
    v_accvgpr_write_b32 a201, 0
    v_accvgpr_write_b32 a202, 0
    v_accvgpr_write_b32 a203, 0
    v_accvgpr_write_b32 a204, 0                                          ; Zero m=3 n=3
    v_accvgpr_write_b32 a205, 0
    v_accvgpr_write_b32 a206, 0
    v_accvgpr_write_b32 a207, 0
    v_accvgpr_write_b32 a208, 0                                          ; Zero m=4 n=3
    v_accvgpr_write_b32 a209, 0
    v_accvgpr_write_b32 a210, 0
    v_accvgpr_write_b32 a211, 0
    v_accvgpr_write_b32 a212, 0                                          ; Zero m=5 n=3
    v_accvgpr_write_b32 a213, 0
    v_accvgpr_write_b32 a214, 0
    v_accvgpr_write_b32 a215, 0
    v_accvgpr_write_b32 a216, 0                                          ; Zero m=6 n=3
    v_accvgpr_write_b32 a217, 0
    v_accvgpr_write_b32 a218, 0
    v_accvgpr_write_b32 a219, 0
    v_accvgpr_write_b32 a220, 0                                          ; Zero m=7 n=3
    v_accvgpr_write_b32 a221, 0
    v_accvgpr_write_b32 a222, 0
    v_accvgpr_write_b32 a223, 0
    v_accvgpr_write_b32 a224, 0                                          ; Zero m=8 n=3
    v_accvgpr_write_b32 a225, 0
    v_accvgpr_write_b32 a226, 0
    v_accvgpr_write_b32 a227, 0
    v_accvgpr_write_b32 a228, 0                                          ; Zero m=9 n=3
    v_accvgpr_write_b32 a229, 0
    v_accvgpr_write_b32 a230, 0
    v_accvgpr_write_b32 a231, 0
    v_accvgpr_write_b32 a232, 0                                          ; Zero m=10 n=3
    v_accvgpr_write_b32 a233, 0
    v_accvgpr_write_b32 a234, 0
    v_accvgpr_write_b32 a235, 0
    v_accvgpr_write_b32 a236, 0                                          ; Zero m=11 n=3
    v_accvgpr_write_b32 a237, 0
    v_accvgpr_write_b32 a238, 0
    v_accvgpr_write_b32 a239, 0
    v_accvgpr_write_b32 a240, 0                                          ; Zero m=12 n=3
    v_accvgpr_write_b32 a241, 0
    v_accvgpr_write_b32 a242, 0
    v_accvgpr_write_b32 a243, 0
    v_accvgpr_write_b32 a244, 0                                          ; Zero m=13 n=3
    v_accvgpr_write_b32 a245, 0
    v_accvgpr_write_b32 a246, 0
    v_accvgpr_write_b32 a247, 0
    v_accvgpr_write_b32 a248, 0                                          ; Zero m=14 n=3
    v_accvgpr_write_b32 a249, 0
    v_accvgpr_write_b32 a250, 0
    v_accvgpr_write_b32 a251, 0
    v_accvgpr_write_b32 a252, 0                                          ; Zero m=15 n=3
    v_accvgpr_write_b32 a253, 0
    v_accvgpr_write_b32 a254, 0
    v_accvgpr_write_b32 a255, 0
    s_waitcnt vmcnt(5)                                                   ; Wait vm=5
    buffer_load_dwordx4 v1, s[16:19], s15 offen lds                      ; GR a part=7 iter=i+0
    s_xor_b32 s54, s54, s55                                              ; GRLDSwap a
    s_barrier                                                            ; Sync
    s_add_u32 s16, s16, 128                                              ; GRPtrInc a lo
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    buffer_load_ushort v109, v7, s[64:67], s41 offen                     ; GR sb tile=2 k=0 iter=i+0 to=v109
    buffer_load_dwordx4 v[20:23], v4, s[60:63], s22 offen                ; GR b tile=3 k=0 iter=i+0 to=v[20:23]
    buffer_load_dwordx4 v[28:31], v4, s[60:63], 0 offen offset:1024      ; GR b tile=0 k=1 iter=i+0 to=v[28:31]
    buffer_load_ushort v112, v7, s[64:67], 0 offen offset:2              ; GR sb tile=0 k=1 iter=i+0 to=v112
    buffer_load_dwordx4 v[48:51], v4, s[60:63], s20 offen offset:1024    ; GR b tile=1 k=1 iter=i+0 to=v[48:51]
    ds_read_b128 v[24:27], v2                                            ; LR a tile=0 k=0 iter=i+0 to=v[24:27]
    ds_read_b32 v110, v6                                                 ; LR sa tile=0 k=0 iter=i+0 to=v110
    ds_read_b128 v[32:35], v2 offset:2048                                ; LR a tile=1 k=0 iter=i+0 to=v[32:35]
    ds_read_b128 v[36:39], v2 offset:4096                                ; LR a tile=2 k=0 iter=i+0 to=v[36:39]
    ds_read_b32 v111, v6 offset:256                                      ; LR sa tile=2 k=0 iter=i+0 to=v111
    ds_read_b128 v[40:43], v2 offset:6144                                ; LR a tile=3 k=0 iter=i+0 to=v[40:43]
    ds_read_b128 v[44:47], v2 offset:8192                                ; LR a tile=4 k=0 iter=i+0 to=v[44:47]
    ds_read_b32 v113, v6 offset:512                                      ; LR sa tile=4 k=0 iter=i+0 to=v113
    ds_read_b128 v[52:55], v2 offset:10240                               ; LR a tile=5 k=0 iter=i+0 to=v[52:55]
    buffer_load_dwordx4 v[64:67], v4, s[60:63], s21 offen offset:1024    ; GR b tile=2 k=1 iter=i+0 to=v[64:67]
    ds_read_b128 v[56:59], v2 offset:12288                               ; LR a tile=6 k=0 iter=i+0 to=v[56:59]
    ds_read_b32 v114, v6 offset:768                                      ; LR sa tile=6 k=0 iter=i+0 to=v114
    ds_read_b128 v[60:63], v2 offset:14336                               ; LR a tile=7 k=0 iter=i+0 to=v[60:63]
    s_cmp_le_i32 s1, -1                                                  ; Skip to nll if left <= 1
    s_cbranch_scc1 .Lmxfp4_256x256x256_p1.nll
.Lmxfp4_256x256x256_p1.mainloop:
    s_waitcnt vmcnt(8) lgkmcnt(4)                                        ; Wait vm=8 lds=4
    v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[24:27], v[8:11], a[0:3], v110, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=0 k=0 a=v[24:27] b=v[8:11] sa=v110 sb=v108
    s_add_u32 m0, s54, 0                                                 ; GRDest a part=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[4:7], v[32:35], v[8:11], a[4:7], v110, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=0 k=0 a=v[32:35] b=v[8:11] sa=v110 sb=v108
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[8:11], v[36:39], v[8:11], a[8:11], v111, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=0 k=0 a=v[36:39] b=v[8:11] sa=v111 sb=v108
    s_add_u32 m0, s57, 0                                                 ; GRDest sa part=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[12:15], v[40:43], v[8:11], a[12:15], v111, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=0 k=0 a=v[40:43] b=v[8:11] sa=v111 sb=v108
    buffer_load_dword v5, s[8:11], 0 offen lds                           ; GR sa part=0 iter=i+1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[16:19], v[44:47], v[8:11], a[16:19], v113, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=0 k=0 a=v[44:47] b=v[8:11] sa=v113 sb=v108
    s_waitcnt vmcnt(6) lgkmcnt(0)                                        ; Wait vm=6 lds=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[20:23], v[52:55], v[8:11], a[20:23], v113, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=0 k=0 a=v[52:55] b=v[8:11] sa=v113 sb=v108
    s_barrier                                                            ; Sync
    v_mfma_scale_f32_16x16x128_f8f6f4 a[24:27], v[56:59], v[8:11], a[24:27], v114, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=0 k=0 a=v[56:59] b=v[8:11] sa=v114 sb=v108
    s_add_u32 m0, s54, 4096                                              ; GRDest a part=1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[28:31], v[60:63], v[8:11], a[28:31], v114, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=0 k=0 a=v[60:63] b=v[8:11] sa=v114 sb=v108
    buffer_load_dwordx4 v1, s[16:19], 0 offen lds                        ; GR a part=1 iter=i+1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[64:67], v[24:27], v[12:15], a[64:67], v110, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=1 k=0 a=v[24:27] b=v[12:15] sa=v110 sb=v108
    s_add_u32 m0, s54, 0x2000                                            ; GRDest a part=2
    v_mfma_scale_f32_16x16x128_f8f6f4 a[68:71], v[32:35], v[12:15], a[68:71], v110, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=1 k=0 a=v[32:35] b=v[12:15] sa=v110 sb=v108
    ds_read_b128 v[72:75], v2 offset:16384                               ; LR a tile=8 k=0 iter=i+0 to=v[72:75]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[72:75], v[36:39], v[12:15], a[72:75], v111, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=1 k=0 a=v[36:39] b=v[12:15] sa=v111 sb=v108
    ds_read_b32 v116, v6 offset:1024                                     ; LR sa tile=8 k=0 iter=i+0 to=v116
    v_mfma_scale_f32_16x16x128_f8f6f4 a[76:79], v[40:43], v[12:15], a[76:79], v111, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=1 k=0 a=v[40:43] b=v[12:15] sa=v111 sb=v108
    buffer_load_dwordx4 v0, s[16:19], s7 offen lds                       ; GR a part=2 iter=i+1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[80:83], v[44:47], v[12:15], a[80:83], v113, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=1 k=0 a=v[44:47] b=v[12:15] sa=v113 sb=v108
    s_add_u32 m0, s54, 0x3000                                            ; GRDest a part=3
    v_mfma_scale_f32_16x16x128_f8f6f4 a[84:87], v[52:55], v[12:15], a[84:87], v113, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=1 k=0 a=v[52:55] b=v[12:15] sa=v113 sb=v108
    ds_read_b128 v[76:79], v2 offset:18432                               ; LR a tile=9 k=0 iter=i+0 to=v[76:79]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[88:91], v[56:59], v[12:15], a[88:91], v114, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=1 k=0 a=v[56:59] b=v[12:15] sa=v114 sb=v108
    ds_read_b128 v[80:83], v2 offset:20480                               ; LR a tile=10 k=0 iter=i+0 to=v[80:83]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[92:95], v[60:63], v[12:15], a[92:95], v114, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=1 k=0 a=v[60:63] b=v[12:15] sa=v114 sb=v108
    buffer_load_dwordx4 v1, s[16:19], s7 offen lds                       ; GR a part=3 iter=i+1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[128:131], v[24:27], v[16:19], a[128:131], v110, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=2 k=0 a=v[24:27] b=v[16:19] sa=v110 sb=v109
    s_add_u32 m0, s57, 1024                                              ; GRDest sa part=1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[132:135], v[32:35], v[16:19], a[132:135], v110, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=2 k=0 a=v[32:35] b=v[16:19] sa=v110 sb=v109
    ds_read_b32 v117, v6 offset:1280                                     ; LR sa tile=10 k=0 iter=i+0 to=v117
    v_mfma_scale_f32_16x16x128_f8f6f4 a[136:139], v[36:39], v[16:19], a[136:139], v111, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=2 k=0 a=v[36:39] b=v[16:19] sa=v111 sb=v109
    ds_read_b128 v[84:87], v2 offset:22528                               ; LR a tile=11 k=0 iter=i+0 to=v[84:87]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[140:143], v[40:43], v[16:19], a[140:143], v111, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=2 k=0 a=v[40:43] b=v[16:19] sa=v111 sb=v109
    buffer_load_dword v5, s[8:11], s40 offen lds                         ; GR sa part=1 iter=i+1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[144:147], v[44:47], v[16:19], a[144:147], v113, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=2 k=0 a=v[44:47] b=v[16:19] sa=v113 sb=v109
    ds_read_b128 v[88:91], v2 offset:24576                               ; LR a tile=12 k=0 iter=i+0 to=v[88:91]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[148:151], v[52:55], v[16:19], a[148:151], v113, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=2 k=0 a=v[52:55] b=v[16:19] sa=v113 sb=v109
    ds_read_b32 v118, v6 offset:1536                                     ; LR sa tile=12 k=0 iter=i+0 to=v118
    v_mfma_scale_f32_16x16x128_f8f6f4 a[152:155], v[56:59], v[16:19], a[152:155], v114, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=2 k=0 a=v[56:59] b=v[16:19] sa=v114 sb=v109
    ds_read_b128 v[92:95], v2 offset:26624                               ; LR a tile=13 k=0 iter=i+0 to=v[92:95]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[156:159], v[60:63], v[16:19], a[156:159], v114, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=2 k=0 a=v[60:63] b=v[16:19] sa=v114 sb=v109
    buffer_load_ushort v115, v7, s[64:67], s41 offen offset:2            ; GR sb tile=2 k=1 iter=i+0 to=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[192:195], v[24:27], v[20:23], a[192:195], v110, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=3 k=0 a=v[24:27] b=v[20:23] sa=v110 sb=v109
    ds_read_b128 v[96:99], v2 offset:28672                               ; LR a tile=14 k=0 iter=i+0 to=v[96:99]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[196:199], v[32:35], v[20:23], a[196:199], v110, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=3 k=0 a=v[32:35] b=v[20:23] sa=v110 sb=v109
    ds_read_b32 v119, v6 offset:1792                                     ; LR sa tile=14 k=0 iter=i+0 to=v119
    v_mfma_scale_f32_16x16x128_f8f6f4 a[200:203], v[36:39], v[20:23], a[200:203], v111, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=3 k=0 a=v[36:39] b=v[20:23] sa=v111 sb=v109
    ds_read_b128 v[24:27], v2 offset:30720                               ; LR a tile=15 k=0 iter=i+0 to=v[24:27]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[204:207], v[40:43], v[20:23], a[204:207], v111, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=3 k=0 a=v[40:43] b=v[20:23] sa=v111 sb=v109
    buffer_load_dwordx4 v[68:71], v4, s[60:63], s22 offen offset:1024    ; GR b tile=3 k=1 iter=i+0 to=v[68:71]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[208:211], v[44:47], v[20:23], a[208:211], v113, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=3 k=0 a=v[44:47] b=v[20:23] sa=v113 sb=v109
    s_xor_b32 s57, s57, s58                                              ; GRLDSwap sa
    v_mfma_scale_f32_16x16x128_f8f6f4 a[212:215], v[52:55], v[20:23], a[212:215], v113, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=3 k=0 a=v[52:55] b=v[20:23] sa=v113 sb=v109
    s_add_u32 s8, s8, 256                                                ; GRPtrInc sa lo
    v_mfma_scale_f32_16x16x128_f8f6f4 a[216:219], v[56:59], v[20:23], a[216:219], v114, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=3 k=0 a=v[56:59] b=v[20:23] sa=v114 sb=v109
    s_addc_u32 s9, s9, 0                                                 ; GRPtrInc sa hi
    v_mfma_scale_f32_16x16x128_f8f6f4 a[220:223], v[60:63], v[20:23], a[220:223], v114, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=3 k=0 a=v[60:63] b=v[20:23] sa=v114 sb=v109
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_scale_f32_16x16x128_f8f6f4 a[32:35], v[72:75], v[8:11], a[32:35], v116, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=0 k=0 a=v[72:75] b=v[8:11] sa=v116 sb=v108
    s_add_u32 s64, s64, 256                                              ; GRPtrInc sb lo
    v_mfma_scale_f32_16x16x128_f8f6f4 a[36:39], v[76:79], v[8:11], a[36:39], v116, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=0 k=0 a=v[76:79] b=v[8:11] sa=v116 sb=v108
    s_addc_u32 s65, s65, 0                                               ; GRPtrInc sb hi
    v_mfma_scale_f32_16x16x128_f8f6f4 a[40:43], v[80:83], v[8:11], a[40:43], v117, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=0 k=0 a=v[80:83] b=v[8:11] sa=v117 sb=v108
    s_add_u32 s60, s60, 2048                                             ; GRPtrInc b lo
    v_mfma_scale_f32_16x16x128_f8f6f4 a[44:47], v[84:87], v[8:11], a[44:47], v117, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=0 k=0 a=v[84:87] b=v[8:11] sa=v117 sb=v108
    s_addc_u32 s61, s61, 0                                               ; GRPtrInc b hi
    v_mfma_scale_f32_16x16x128_f8f6f4 a[48:51], v[88:91], v[8:11], a[48:51], v118, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=0 k=0 a=v[88:91] b=v[8:11] sa=v118 sb=v108
    s_add_u32 m0, s54, 0x4000                                            ; GRDest a part=4
    v_mfma_scale_f32_16x16x128_f8f6f4 a[52:55], v[92:95], v[8:11], a[52:55], v118, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=0 k=0 a=v[92:95] b=v[8:11] sa=v118 sb=v108
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[56:59], v[96:99], v[8:11], a[56:59], v119, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=0 k=0 a=v[96:99] b=v[8:11] sa=v119 sb=v108
    buffer_load_dwordx4 v0, s[16:19], s14 offen lds                      ; GR a part=4 iter=i+1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[60:63], v[24:27], v[8:11], a[60:63], v119, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=0 k=0 a=v[24:27] b=v[8:11] sa=v119 sb=v108
    s_add_u32 m0, s54, 0x5000                                            ; GRDest a part=5
    v_mfma_scale_f32_16x16x128_f8f6f4 a[96:99], v[72:75], v[12:15], a[96:99], v116, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=1 k=0 a=v[72:75] b=v[12:15] sa=v116 sb=v108
    buffer_load_dwordx4 v1, s[16:19], s14 offen lds                      ; GR a part=5 iter=i+1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[100:103], v[76:79], v[12:15], a[100:103], v116, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=1 k=0 a=v[76:79] b=v[12:15] sa=v116 sb=v108
    s_add_u32 m0, s54, 0x6000                                            ; GRDest a part=6
    v_mfma_scale_f32_16x16x128_f8f6f4 a[104:107], v[80:83], v[12:15], a[104:107], v117, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=1 k=0 a=v[80:83] b=v[12:15] sa=v117 sb=v108
    buffer_load_dwordx4 v0, s[16:19], s15 offen lds                      ; GR a part=6 iter=i+1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[108:111], v[84:87], v[12:15], a[108:111], v117, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=1 k=0 a=v[84:87] b=v[12:15] sa=v117 sb=v108
    s_add_u32 m0, s54, 0x7000                                            ; GRDest a part=7
    v_mfma_scale_f32_16x16x128_f8f6f4 a[112:115], v[88:91], v[12:15], a[112:115], v118, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=1 k=0 a=v[88:91] b=v[12:15] sa=v118 sb=v108
    buffer_load_dwordx4 v1, s[16:19], s15 offen lds                      ; GR a part=7 iter=i+1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[116:119], v[92:95], v[12:15], a[116:119], v118, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=1 k=0 a=v[92:95] b=v[12:15] sa=v118 sb=v108
    ds_read_b128 v[32:35], v3                                            ; LR a tile=0 k=1 iter=i+0 to=v[32:35]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[120:123], v[96:99], v[12:15], a[120:123], v119, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=1 k=0 a=v[96:99] b=v[12:15] sa=v119 sb=v108
    ds_read_b128 v[36:39], v3 offset:2048                                ; LR a tile=1 k=1 iter=i+0 to=v[36:39]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[124:127], v[24:27], v[12:15], a[124:127], v119, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=1 k=0 a=v[24:27] b=v[12:15] sa=v119 sb=v108
    buffer_load_dwordx4 v[8:11], v4, s[60:63], 0 offen                   ; GR b tile=0 k=0 iter=i+1 to=v[8:11]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[160:163], v[72:75], v[16:19], a[160:163], v116, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=2 k=0 a=v[72:75] b=v[16:19] sa=v116 sb=v109
    ds_read_b128 v[40:43], v3 offset:4096                                ; LR a tile=2 k=1 iter=i+0 to=v[40:43]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[164:167], v[76:79], v[16:19], a[164:167], v116, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=2 k=0 a=v[76:79] b=v[16:19] sa=v116 sb=v109
    ds_read_b128 v[44:47], v3 offset:6144                                ; LR a tile=3 k=1 iter=i+0 to=v[44:47]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[168:171], v[80:83], v[16:19], a[168:171], v117, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=2 k=0 a=v[80:83] b=v[16:19] sa=v117 sb=v109
    ds_read_b128 v[52:55], v3 offset:8192                                ; LR a tile=4 k=1 iter=i+0 to=v[52:55]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[172:175], v[84:87], v[16:19], a[172:175], v117, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=2 k=0 a=v[84:87] b=v[16:19] sa=v117 sb=v109
    buffer_load_ushort v108, v7, s[64:67], 0 offen                       ; GR sb tile=0 k=0 iter=i+1 to=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[176:179], v[88:91], v[16:19], a[176:179], v118, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=2 k=0 a=v[88:91] b=v[16:19] sa=v118 sb=v109
    ds_read_b128 v[56:59], v3 offset:10240                               ; LR a tile=5 k=1 iter=i+0 to=v[56:59]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[180:183], v[92:95], v[16:19], a[180:183], v118, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=2 k=0 a=v[92:95] b=v[16:19] sa=v118 sb=v109
    ds_read_b128 v[60:63], v3 offset:12288                               ; LR a tile=6 k=1 iter=i+0 to=v[60:63]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[184:187], v[96:99], v[16:19], a[184:187], v119, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=2 k=0 a=v[96:99] b=v[16:19] sa=v119 sb=v109
    v_xor_b32 v6, s59, v6                                                ; LRSwap sa pointer=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[188:191], v[24:27], v[16:19], a[188:191], v119, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=2 k=0 a=v[24:27] b=v[16:19] sa=v119 sb=v109
    buffer_load_dwordx4 v[12:15], v4, s[60:63], s20 offen                ; GR b tile=1 k=0 iter=i+1 to=v[12:15]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[224:227], v[72:75], v[20:23], a[224:227], v116, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=3 k=0 a=v[72:75] b=v[20:23] sa=v116 sb=v109
    ds_read_b128 v[72:75], v3 offset:14336                               ; LR a tile=7 k=1 iter=i+0 to=v[72:75]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[228:231], v[76:79], v[20:23], a[228:231], v116, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=3 k=0 a=v[76:79] b=v[20:23] sa=v116 sb=v109
    v_xor_b32 v2, s56, v2                                                ; LRSwap a pointer=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[232:235], v[80:83], v[20:23], a[232:235], v117, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=3 k=0 a=v[80:83] b=v[20:23] sa=v117 sb=v109
    s_xor_b32 s54, s54, s55                                              ; GRLDSwap a
    v_mfma_scale_f32_16x16x128_f8f6f4 a[236:239], v[84:87], v[20:23], a[236:239], v117, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=3 k=0 a=v[84:87] b=v[20:23] sa=v117 sb=v109
    buffer_load_dwordx4 v[16:19], v4, s[60:63], s21 offen                ; GR b tile=2 k=0 iter=i+1 to=v[16:19]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[240:243], v[88:91], v[20:23], a[240:243], v118, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=3 k=0 a=v[88:91] b=v[20:23] sa=v118 sb=v109
    s_add_u32 s16, s16, 128                                              ; GRPtrInc a lo
    v_mfma_scale_f32_16x16x128_f8f6f4 a[244:247], v[92:95], v[20:23], a[244:247], v118, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=3 k=0 a=v[92:95] b=v[20:23] sa=v118 sb=v109
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    v_mfma_scale_f32_16x16x128_f8f6f4 a[248:251], v[96:99], v[20:23], a[248:251], v119, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=3 k=0 a=v[96:99] b=v[20:23] sa=v119 sb=v109
    s_waitcnt vmcnt(18) lgkmcnt(2)                                       ; Wait vm=18 lds=2
    v_mfma_scale_f32_16x16x128_f8f6f4 a[252:255], v[24:27], v[20:23], a[252:255], v119, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=3 k=0 a=v[24:27] b=v[20:23] sa=v119 sb=v109
    s_sub_u32 s1, s1, 1                                                  ; Loop count
    v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[32:35], v[28:31], a[0:3], v110, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=0 k=1 a=v[32:35] b=v[28:31] sa=v110 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[4:7], v[36:39], v[28:31], a[4:7], v110, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=0 k=1 a=v[36:39] b=v[28:31] sa=v110 sb=v112
    buffer_load_ushort v109, v7, s[64:67], s41 offen                     ; GR sb tile=2 k=0 iter=i+1 to=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[8:11], v[40:43], v[28:31], a[8:11], v111, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=0 k=1 a=v[40:43] b=v[28:31] sa=v111 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[12:15], v[44:47], v[28:31], a[12:15], v111, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=0 k=1 a=v[44:47] b=v[28:31] sa=v111 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[16:19], v[52:55], v[28:31], a[16:19], v113, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=0 k=1 a=v[52:55] b=v[28:31] sa=v113 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[20:23], v[56:59], v[28:31], a[20:23], v113, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=0 k=1 a=v[56:59] b=v[28:31] sa=v113 sb=v112
    s_waitcnt vmcnt(18) lgkmcnt(0)                                       ; Wait vm=18 lds=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[24:27], v[60:63], v[28:31], a[24:27], v114, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=0 k=1 a=v[60:63] b=v[28:31] sa=v114 sb=v112
    buffer_load_dwordx4 v[20:23], v4, s[60:63], s22 offen                ; GR b tile=3 k=0 iter=i+1 to=v[20:23]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[28:31], v[72:75], v[28:31], a[28:31], v114, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=0 k=1 a=v[72:75] b=v[28:31] sa=v114 sb=v112
    ds_read_b128 v[76:79], v3 offset:16384                               ; LR a tile=8 k=1 iter=i+0 to=v[76:79]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[64:67], v[32:35], v[48:51], a[64:67], v110, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=1 k=1 a=v[32:35] b=v[48:51] sa=v110 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[68:71], v[36:39], v[48:51], a[68:71], v110, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=1 k=1 a=v[36:39] b=v[48:51] sa=v110 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[72:75], v[40:43], v[48:51], a[72:75], v111, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=1 k=1 a=v[40:43] b=v[48:51] sa=v111 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[76:79], v[44:47], v[48:51], a[76:79], v111, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=1 k=1 a=v[44:47] b=v[48:51] sa=v111 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[80:83], v[52:55], v[48:51], a[80:83], v113, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=1 k=1 a=v[52:55] b=v[48:51] sa=v113 sb=v112
    s_waitcnt vmcnt(13)                                                  ; Wait vm=13
    v_mfma_scale_f32_16x16x128_f8f6f4 a[84:87], v[56:59], v[48:51], a[84:87], v113, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=1 k=1 a=v[56:59] b=v[48:51] sa=v113 sb=v112
    s_barrier                                                            ; Sync
    v_mfma_scale_f32_16x16x128_f8f6f4 a[88:91], v[60:63], v[48:51], a[88:91], v114, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=1 k=1 a=v[60:63] b=v[48:51] sa=v114 sb=v112
    ds_read_b128 v[80:83], v3 offset:18432                               ; LR a tile=9 k=1 iter=i+0 to=v[80:83]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[92:95], v[72:75], v[48:51], a[92:95], v114, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=1 k=1 a=v[72:75] b=v[48:51] sa=v114 sb=v112
    ds_read_b128 v[84:87], v3 offset:20480                               ; LR a tile=10 k=1 iter=i+0 to=v[84:87]
    ds_read_b128 v[88:91], v3 offset:22528                               ; LR a tile=11 k=1 iter=i+0 to=v[88:91]
    ds_read_b128 v[92:95], v3 offset:24576                               ; LR a tile=12 k=1 iter=i+0 to=v[92:95]
    s_waitcnt vmcnt(11)                                                  ; Wait vm=11
    v_mfma_scale_f32_16x16x128_f8f6f4 a[128:131], v[32:35], v[64:67], a[128:131], v110, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=2 k=1 a=v[32:35] b=v[64:67] sa=v110 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[132:135], v[36:39], v[64:67], a[132:135], v110, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=2 k=1 a=v[36:39] b=v[64:67] sa=v110 sb=v115
    ds_read_b128 v[96:99], v3 offset:26624                               ; LR a tile=13 k=1 iter=i+0 to=v[96:99]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[136:139], v[40:43], v[64:67], a[136:139], v111, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=2 k=1 a=v[40:43] b=v[64:67] sa=v111 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[140:143], v[44:47], v[64:67], a[140:143], v111, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=2 k=1 a=v[44:47] b=v[64:67] sa=v111 sb=v115
    ds_read_b128 v[100:103], v3 offset:28672                             ; LR a tile=14 k=1 iter=i+0 to=v[100:103]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[144:147], v[52:55], v[64:67], a[144:147], v113, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=2 k=1 a=v[52:55] b=v[64:67] sa=v113 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[148:151], v[56:59], v[64:67], a[148:151], v113, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=2 k=1 a=v[56:59] b=v[64:67] sa=v113 sb=v115
    ds_read_b128 v[104:107], v3 offset:30720                             ; LR a tile=15 k=1 iter=i+0 to=v[104:107]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[152:155], v[60:63], v[64:67], a[152:155], v114, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=2 k=1 a=v[60:63] b=v[64:67] sa=v114 sb=v115
    s_waitcnt vmcnt(10) lgkmcnt(6)                                       ; Wait vm=10 lds=6
    v_mfma_scale_f32_16x16x128_f8f6f4 a[156:159], v[72:75], v[64:67], a[156:159], v114, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=2 k=1 a=v[72:75] b=v[64:67] sa=v114 sb=v115
    v_xor_b32 v3, s56, v3                                                ; LRSwap a pointer=1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[192:195], v[32:35], v[68:71], a[192:195], v110, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=3 k=1 a=v[32:35] b=v[68:71] sa=v110 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[196:199], v[36:39], v[68:71], a[196:199], v110, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=3 k=1 a=v[36:39] b=v[68:71] sa=v110 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[200:203], v[40:43], v[68:71], a[200:203], v111, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=3 k=1 a=v[40:43] b=v[68:71] sa=v111 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[204:207], v[44:47], v[68:71], a[204:207], v111, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=3 k=1 a=v[44:47] b=v[68:71] sa=v111 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[208:211], v[52:55], v[68:71], a[208:211], v113, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=3 k=1 a=v[52:55] b=v[68:71] sa=v113 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[212:215], v[56:59], v[68:71], a[212:215], v113, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=3 k=1 a=v[56:59] b=v[68:71] sa=v113 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[216:219], v[60:63], v[68:71], a[216:219], v114, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=3 k=1 a=v[60:63] b=v[68:71] sa=v114 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[220:223], v[72:75], v[68:71], a[220:223], v114, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=3 k=1 a=v[72:75] b=v[68:71] sa=v114 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[32:35], v[76:79], v[28:31], a[32:35], v116, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=0 k=1 a=v[76:79] b=v[28:31] sa=v116 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[36:39], v[80:83], v[28:31], a[36:39], v116, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=0 k=1 a=v[80:83] b=v[28:31] sa=v116 sb=v112
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[40:43], v[84:87], v[28:31], a[40:43], v117, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=0 k=1 a=v[84:87] b=v[28:31] sa=v117 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[44:47], v[88:91], v[28:31], a[44:47], v117, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=0 k=1 a=v[88:91] b=v[28:31] sa=v117 sb=v112
    ds_read_b128 v[24:27], v2                                            ; LR a tile=0 k=0 iter=i+1 to=v[24:27]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[48:51], v[92:95], v[28:31], a[48:51], v118, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=0 k=1 a=v[92:95] b=v[28:31] sa=v118 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[52:55], v[96:99], v[28:31], a[52:55], v118, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=0 k=1 a=v[96:99] b=v[28:31] sa=v118 sb=v112
    ds_read_b32 v110, v6                                                 ; LR sa tile=0 k=0 iter=i+1 to=v110
    v_mfma_scale_f32_16x16x128_f8f6f4 a[56:59], v[100:103], v[28:31], a[56:59], v119, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=0 k=1 a=v[100:103] b=v[28:31] sa=v119 sb=v112
    ds_read_b128 v[32:35], v2 offset:2048                                ; LR a tile=1 k=0 iter=i+1 to=v[32:35]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[60:63], v[104:107], v[28:31], a[60:63], v119, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=0 k=1 a=v[104:107] b=v[28:31] sa=v119 sb=v112
    buffer_load_dwordx4 v[28:31], v4, s[60:63], 0 offen offset:1024      ; GR b tile=0 k=1 iter=i+1 to=v[28:31]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[96:99], v[76:79], v[48:51], a[96:99], v116, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=1 k=1 a=v[76:79] b=v[48:51] sa=v116 sb=v112
    ds_read_b128 v[36:39], v2 offset:4096                                ; LR a tile=2 k=0 iter=i+1 to=v[36:39]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[100:103], v[80:83], v[48:51], a[100:103], v116, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=1 k=1 a=v[80:83] b=v[48:51] sa=v116 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[104:107], v[84:87], v[48:51], a[104:107], v117, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=1 k=1 a=v[84:87] b=v[48:51] sa=v117 sb=v112
    ds_read_b32 v111, v6 offset:256                                      ; LR sa tile=2 k=0 iter=i+1 to=v111
    v_mfma_scale_f32_16x16x128_f8f6f4 a[108:111], v[88:91], v[48:51], a[108:111], v117, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=1 k=1 a=v[88:91] b=v[48:51] sa=v117 sb=v112
    ds_read_b128 v[40:43], v2 offset:6144                                ; LR a tile=3 k=0 iter=i+1 to=v[40:43]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[112:115], v[92:95], v[48:51], a[112:115], v118, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=1 k=1 a=v[92:95] b=v[48:51] sa=v118 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[116:119], v[96:99], v[48:51], a[116:119], v118, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=1 k=1 a=v[96:99] b=v[48:51] sa=v118 sb=v112
    ds_read_b128 v[44:47], v2 offset:8192                                ; LR a tile=4 k=0 iter=i+1 to=v[44:47]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[120:123], v[100:103], v[48:51], a[120:123], v119, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=1 k=1 a=v[100:103] b=v[48:51] sa=v119 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[124:127], v[104:107], v[48:51], a[124:127], v119, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=1 k=1 a=v[104:107] b=v[48:51] sa=v119 sb=v112
    buffer_load_ushort v112, v7, s[64:67], 0 offen offset:2              ; GR sb tile=0 k=1 iter=i+1 to=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[160:163], v[76:79], v[64:67], a[160:163], v116, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=2 k=1 a=v[76:79] b=v[64:67] sa=v116 sb=v115
    ds_read_b32 v113, v6 offset:512                                      ; LR sa tile=4 k=0 iter=i+1 to=v113
    v_mfma_scale_f32_16x16x128_f8f6f4 a[164:167], v[80:83], v[64:67], a[164:167], v116, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=2 k=1 a=v[80:83] b=v[64:67] sa=v116 sb=v115
    ds_read_b128 v[52:55], v2 offset:10240                               ; LR a tile=5 k=0 iter=i+1 to=v[52:55]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[168:171], v[84:87], v[64:67], a[168:171], v117, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=2 k=1 a=v[84:87] b=v[64:67] sa=v117 sb=v115
    ds_read_b128 v[56:59], v2 offset:12288                               ; LR a tile=6 k=0 iter=i+1 to=v[56:59]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[172:175], v[88:91], v[64:67], a[172:175], v117, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=2 k=1 a=v[88:91] b=v[64:67] sa=v117 sb=v115
    buffer_load_dwordx4 v[48:51], v4, s[60:63], s20 offen offset:1024    ; GR b tile=1 k=1 iter=i+1 to=v[48:51]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[176:179], v[92:95], v[64:67], a[176:179], v118, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=2 k=1 a=v[92:95] b=v[64:67] sa=v118 sb=v115
    ds_read_b32 v114, v6 offset:768                                      ; LR sa tile=6 k=0 iter=i+1 to=v114
    v_mfma_scale_f32_16x16x128_f8f6f4 a[180:183], v[96:99], v[64:67], a[180:183], v118, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=2 k=1 a=v[96:99] b=v[64:67] sa=v118 sb=v115
    ds_read_b128 v[60:63], v2 offset:14336                               ; LR a tile=7 k=0 iter=i+1 to=v[60:63]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[184:187], v[100:103], v[64:67], a[184:187], v119, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=2 k=1 a=v[100:103] b=v[64:67] sa=v119 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[188:191], v[104:107], v[64:67], a[188:191], v119, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=2 k=1 a=v[104:107] b=v[64:67] sa=v119 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[224:227], v[76:79], v[68:71], a[224:227], v116, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=3 k=1 a=v[76:79] b=v[68:71] sa=v116 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[228:231], v[80:83], v[68:71], a[228:231], v116, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=3 k=1 a=v[80:83] b=v[68:71] sa=v116 sb=v115
    buffer_load_dwordx4 v[64:67], v4, s[60:63], s21 offen offset:1024    ; GR b tile=2 k=1 iter=i+1 to=v[64:67]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[232:235], v[84:87], v[68:71], a[232:235], v117, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=3 k=1 a=v[84:87] b=v[68:71] sa=v117 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[236:239], v[88:91], v[68:71], a[236:239], v117, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=3 k=1 a=v[88:91] b=v[68:71] sa=v117 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[240:243], v[92:95], v[68:71], a[240:243], v118, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=3 k=1 a=v[92:95] b=v[68:71] sa=v118 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[244:247], v[96:99], v[68:71], a[244:247], v118, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=3 k=1 a=v[96:99] b=v[68:71] sa=v118 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[248:251], v[100:103], v[68:71], a[248:251], v119, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=3 k=1 a=v[100:103] b=v[68:71] sa=v119 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[252:255], v[104:107], v[68:71], a[252:255], v119, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=3 k=1 a=v[104:107] b=v[68:71] sa=v119 sb=v115
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.mainloop                       ; Loop to mainloop while left > 1
.Lmxfp4_256x256x256_p1.nll:
    s_waitcnt vmcnt(8) lgkmcnt(4)                                        ; Wait vm=8 lds=4
    v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[24:27], v[8:11], a[0:3], v110, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=0 k=0 a=v[24:27] b=v[8:11] sa=v110 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[4:7], v[32:35], v[8:11], a[4:7], v110, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=0 k=0 a=v[32:35] b=v[8:11] sa=v110 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[8:11], v[36:39], v[8:11], a[8:11], v111, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=0 k=0 a=v[36:39] b=v[8:11] sa=v111 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[12:15], v[40:43], v[8:11], a[12:15], v111, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=0 k=0 a=v[40:43] b=v[8:11] sa=v111 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[16:19], v[44:47], v[8:11], a[16:19], v113, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=0 k=0 a=v[44:47] b=v[8:11] sa=v113 sb=v108
    s_waitcnt vmcnt(4) lgkmcnt(0)                                        ; Wait vm=4 lds=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[20:23], v[52:55], v[8:11], a[20:23], v113, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=0 k=0 a=v[52:55] b=v[8:11] sa=v113 sb=v108
    s_barrier                                                            ; Sync
    v_mfma_scale_f32_16x16x128_f8f6f4 a[24:27], v[56:59], v[8:11], a[24:27], v114, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=0 k=0 a=v[56:59] b=v[8:11] sa=v114 sb=v108
    ds_read_b128 v[72:75], v2 offset:16384                               ; LR a tile=8 k=0 iter=i+0 to=v[72:75]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[28:31], v[60:63], v[8:11], a[28:31], v114, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=0 k=0 a=v[60:63] b=v[8:11] sa=v114 sb=v108
    ds_read_b32 v116, v6 offset:1024                                     ; LR sa tile=8 k=0 iter=i+0 to=v116
    v_mfma_scale_f32_16x16x128_f8f6f4 a[64:67], v[24:27], v[12:15], a[64:67], v110, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=1 k=0 a=v[24:27] b=v[12:15] sa=v110 sb=v108
    ds_read_b128 v[76:79], v2 offset:18432                               ; LR a tile=9 k=0 iter=i+0 to=v[76:79]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[68:71], v[32:35], v[12:15], a[68:71], v110, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=1 k=0 a=v[32:35] b=v[12:15] sa=v110 sb=v108
    ds_read_b128 v[80:83], v2 offset:20480                               ; LR a tile=10 k=0 iter=i+0 to=v[80:83]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[72:75], v[36:39], v[12:15], a[72:75], v111, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=1 k=0 a=v[36:39] b=v[12:15] sa=v111 sb=v108
    ds_read_b32 v117, v6 offset:1280                                     ; LR sa tile=10 k=0 iter=i+0 to=v117
    v_mfma_scale_f32_16x16x128_f8f6f4 a[76:79], v[40:43], v[12:15], a[76:79], v111, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=1 k=0 a=v[40:43] b=v[12:15] sa=v111 sb=v108
    ds_read_b128 v[84:87], v2 offset:22528                               ; LR a tile=11 k=0 iter=i+0 to=v[84:87]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[80:83], v[44:47], v[12:15], a[80:83], v113, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=1 k=0 a=v[44:47] b=v[12:15] sa=v113 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[84:87], v[52:55], v[12:15], a[84:87], v113, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=1 k=0 a=v[52:55] b=v[12:15] sa=v113 sb=v108
    ds_read_b128 v[88:91], v2 offset:24576                               ; LR a tile=12 k=0 iter=i+0 to=v[88:91]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[88:91], v[56:59], v[12:15], a[88:91], v114, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=1 k=0 a=v[56:59] b=v[12:15] sa=v114 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[92:95], v[60:63], v[12:15], a[92:95], v114, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=1 k=0 a=v[60:63] b=v[12:15] sa=v114 sb=v108
    ds_read_b32 v118, v6 offset:1536                                     ; LR sa tile=12 k=0 iter=i+0 to=v118
    v_mfma_scale_f32_16x16x128_f8f6f4 a[128:131], v[24:27], v[16:19], a[128:131], v110, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=2 k=0 a=v[24:27] b=v[16:19] sa=v110 sb=v109
    ds_read_b128 v[92:95], v2 offset:26624                               ; LR a tile=13 k=0 iter=i+0 to=v[92:95]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[132:135], v[32:35], v[16:19], a[132:135], v110, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=2 k=0 a=v[32:35] b=v[16:19] sa=v110 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[136:139], v[36:39], v[16:19], a[136:139], v111, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=2 k=0 a=v[36:39] b=v[16:19] sa=v111 sb=v109
    ds_read_b128 v[96:99], v2 offset:28672                               ; LR a tile=14 k=0 iter=i+0 to=v[96:99]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[140:143], v[40:43], v[16:19], a[140:143], v111, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=2 k=0 a=v[40:43] b=v[16:19] sa=v111 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[144:147], v[44:47], v[16:19], a[144:147], v113, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=2 k=0 a=v[44:47] b=v[16:19] sa=v113 sb=v109
    ds_read_b32 v119, v6 offset:1792                                     ; LR sa tile=14 k=0 iter=i+0 to=v119
    v_mfma_scale_f32_16x16x128_f8f6f4 a[148:151], v[52:55], v[16:19], a[148:151], v113, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=2 k=0 a=v[52:55] b=v[16:19] sa=v113 sb=v109
    v_xor_b32 v6, s59, v6                                                ; LRSwap sa pointer=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[152:155], v[56:59], v[16:19], a[152:155], v114, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=2 k=0 a=v[56:59] b=v[16:19] sa=v114 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[156:159], v[60:63], v[16:19], a[156:159], v114, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=2 k=0 a=v[60:63] b=v[16:19] sa=v114 sb=v109
    buffer_load_ushort v115, v7, s[64:67], s41 offen offset:2            ; GR sb tile=2 k=1 iter=i+0 to=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[192:195], v[24:27], v[20:23], a[192:195], v110, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=3 k=0 a=v[24:27] b=v[20:23] sa=v110 sb=v109
    ds_read_b128 v[24:27], v2 offset:30720                               ; LR a tile=15 k=0 iter=i+0 to=v[24:27]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[196:199], v[32:35], v[20:23], a[196:199], v110, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=3 k=0 a=v[32:35] b=v[20:23] sa=v110 sb=v109
    s_add_u32 s64, s64, 256                                              ; GRPtrInc sb lo
    v_mfma_scale_f32_16x16x128_f8f6f4 a[200:203], v[36:39], v[20:23], a[200:203], v111, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=3 k=0 a=v[36:39] b=v[20:23] sa=v111 sb=v109
    s_addc_u32 s65, s65, 0                                               ; GRPtrInc sb hi
    v_mfma_scale_f32_16x16x128_f8f6f4 a[204:207], v[40:43], v[20:23], a[204:207], v111, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=3 k=0 a=v[40:43] b=v[20:23] sa=v111 sb=v109
    buffer_load_dwordx4 v[68:71], v4, s[60:63], s22 offen offset:1024    ; GR b tile=3 k=1 iter=i+0 to=v[68:71]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[208:211], v[44:47], v[20:23], a[208:211], v113, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=3 k=0 a=v[44:47] b=v[20:23] sa=v113 sb=v109
    s_add_u32 s60, s60, 2048                                             ; GRPtrInc b lo
    v_mfma_scale_f32_16x16x128_f8f6f4 a[212:215], v[52:55], v[20:23], a[212:215], v113, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=3 k=0 a=v[52:55] b=v[20:23] sa=v113 sb=v109
    v_xor_b32 v2, s56, v2                                                ; LRSwap a pointer=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[216:219], v[56:59], v[20:23], a[216:219], v114, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=3 k=0 a=v[56:59] b=v[20:23] sa=v114 sb=v109
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    v_mfma_scale_f32_16x16x128_f8f6f4 a[220:223], v[60:63], v[20:23], a[220:223], v114, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=3 k=0 a=v[60:63] b=v[20:23] sa=v114 sb=v109
    s_addc_u32 s61, s61, 0                                               ; GRPtrInc b hi
    v_mfma_scale_f32_16x16x128_f8f6f4 a[32:35], v[72:75], v[8:11], a[32:35], v116, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=0 k=0 a=v[72:75] b=v[8:11] sa=v116 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[36:39], v[76:79], v[8:11], a[36:39], v116, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=0 k=0 a=v[76:79] b=v[8:11] sa=v116 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[40:43], v[80:83], v[8:11], a[40:43], v117, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=0 k=0 a=v[80:83] b=v[8:11] sa=v117 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[44:47], v[84:87], v[8:11], a[44:47], v117, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=0 k=0 a=v[84:87] b=v[8:11] sa=v117 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[48:51], v[88:91], v[8:11], a[48:51], v118, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=0 k=0 a=v[88:91] b=v[8:11] sa=v118 sb=v108
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[52:55], v[92:95], v[8:11], a[52:55], v118, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=0 k=0 a=v[92:95] b=v[8:11] sa=v118 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[56:59], v[96:99], v[8:11], a[56:59], v119, v108 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=0 k=0 a=v[96:99] b=v[8:11] sa=v119 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[60:63], v[24:27], v[8:11], a[60:63], v119, v108 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=0 k=0 a=v[24:27] b=v[8:11] sa=v119 sb=v108
    ds_read_b128 v[32:35], v3                                            ; LR a tile=0 k=1 iter=i+0 to=v[32:35]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[96:99], v[72:75], v[12:15], a[96:99], v116, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=1 k=0 a=v[72:75] b=v[12:15] sa=v116 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[100:103], v[76:79], v[12:15], a[100:103], v116, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=1 k=0 a=v[76:79] b=v[12:15] sa=v116 sb=v108
    ds_read_b128 v[36:39], v3 offset:2048                                ; LR a tile=1 k=1 iter=i+0 to=v[36:39]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[104:107], v[80:83], v[12:15], a[104:107], v117, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=1 k=0 a=v[80:83] b=v[12:15] sa=v117 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[108:111], v[84:87], v[12:15], a[108:111], v117, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=1 k=0 a=v[84:87] b=v[12:15] sa=v117 sb=v108
    ds_read_b128 v[40:43], v3 offset:4096                                ; LR a tile=2 k=1 iter=i+0 to=v[40:43]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[112:115], v[88:91], v[12:15], a[112:115], v118, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=1 k=0 a=v[88:91] b=v[12:15] sa=v118 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[116:119], v[92:95], v[12:15], a[116:119], v118, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=1 k=0 a=v[92:95] b=v[12:15] sa=v118 sb=v108
    ds_read_b128 v[44:47], v3 offset:6144                                ; LR a tile=3 k=1 iter=i+0 to=v[44:47]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[120:123], v[96:99], v[12:15], a[120:123], v119, v108 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=1 k=0 a=v[96:99] b=v[12:15] sa=v119 sb=v108
    v_mfma_scale_f32_16x16x128_f8f6f4 a[124:127], v[24:27], v[12:15], a[124:127], v119, v108 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=1 k=0 a=v[24:27] b=v[12:15] sa=v119 sb=v108
    ds_read_b128 v[52:55], v3 offset:8192                                ; LR a tile=4 k=1 iter=i+0 to=v[52:55]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[160:163], v[72:75], v[16:19], a[160:163], v116, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=2 k=0 a=v[72:75] b=v[16:19] sa=v116 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[164:167], v[76:79], v[16:19], a[164:167], v116, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=2 k=0 a=v[76:79] b=v[16:19] sa=v116 sb=v109
    ds_read_b128 v[56:59], v3 offset:10240                               ; LR a tile=5 k=1 iter=i+0 to=v[56:59]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[168:171], v[80:83], v[16:19], a[168:171], v117, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=2 k=0 a=v[80:83] b=v[16:19] sa=v117 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[172:175], v[84:87], v[16:19], a[172:175], v117, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=2 k=0 a=v[84:87] b=v[16:19] sa=v117 sb=v109
    ds_read_b128 v[60:63], v3 offset:12288                               ; LR a tile=6 k=1 iter=i+0 to=v[60:63]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[176:179], v[88:91], v[16:19], a[176:179], v118, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=2 k=0 a=v[88:91] b=v[16:19] sa=v118 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[180:183], v[92:95], v[16:19], a[180:183], v118, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=2 k=0 a=v[92:95] b=v[16:19] sa=v118 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[184:187], v[96:99], v[16:19], a[184:187], v119, v109 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=2 k=0 a=v[96:99] b=v[16:19] sa=v119 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[188:191], v[24:27], v[16:19], a[188:191], v119, v109 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=2 k=0 a=v[24:27] b=v[16:19] sa=v119 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[224:227], v[72:75], v[20:23], a[224:227], v116, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=3 k=0 a=v[72:75] b=v[20:23] sa=v116 sb=v109
    ds_read_b128 v[72:75], v3 offset:14336                               ; LR a tile=7 k=1 iter=i+0 to=v[72:75]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[228:231], v[76:79], v[20:23], a[228:231], v116, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=3 k=0 a=v[76:79] b=v[20:23] sa=v116 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[232:235], v[80:83], v[20:23], a[232:235], v117, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=3 k=0 a=v[80:83] b=v[20:23] sa=v117 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[236:239], v[84:87], v[20:23], a[236:239], v117, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=3 k=0 a=v[84:87] b=v[20:23] sa=v117 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[240:243], v[88:91], v[20:23], a[240:243], v118, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=3 k=0 a=v[88:91] b=v[20:23] sa=v118 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[244:247], v[92:95], v[20:23], a[244:247], v118, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=3 k=0 a=v[92:95] b=v[20:23] sa=v118 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[248:251], v[96:99], v[20:23], a[248:251], v119, v109 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=3 k=0 a=v[96:99] b=v[20:23] sa=v119 sb=v109
    s_waitcnt vmcnt(4) lgkmcnt(2)                                        ; Wait vm=4 lds=2
    v_mfma_scale_f32_16x16x128_f8f6f4 a[252:255], v[24:27], v[20:23], a[252:255], v119, v109 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=3 k=0 a=v[24:27] b=v[20:23] sa=v119 sb=v109
    v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[32:35], v[28:31], a[0:3], v110, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=0 k=1 a=v[32:35] b=v[28:31] sa=v110 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[4:7], v[36:39], v[28:31], a[4:7], v110, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=0 k=1 a=v[36:39] b=v[28:31] sa=v110 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[8:11], v[40:43], v[28:31], a[8:11], v111, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=0 k=1 a=v[40:43] b=v[28:31] sa=v111 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[12:15], v[44:47], v[28:31], a[12:15], v111, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=0 k=1 a=v[44:47] b=v[28:31] sa=v111 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[16:19], v[52:55], v[28:31], a[16:19], v113, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=0 k=1 a=v[52:55] b=v[28:31] sa=v113 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[20:23], v[56:59], v[28:31], a[20:23], v113, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=0 k=1 a=v[56:59] b=v[28:31] sa=v113 sb=v112
    s_waitcnt vmcnt(3) lgkmcnt(0)                                        ; Wait vm=3 lds=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[24:27], v[60:63], v[28:31], a[24:27], v114, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=0 k=1 a=v[60:63] b=v[28:31] sa=v114 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[28:31], v[72:75], v[28:31], a[28:31], v114, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=0 k=1 a=v[72:75] b=v[28:31] sa=v114 sb=v112
    ds_read_b128 v[76:79], v3 offset:16384                               ; LR a tile=8 k=1 iter=i+0 to=v[76:79]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[64:67], v[32:35], v[48:51], a[64:67], v110, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=1 k=1 a=v[32:35] b=v[48:51] sa=v110 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[68:71], v[36:39], v[48:51], a[68:71], v110, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=1 k=1 a=v[36:39] b=v[48:51] sa=v110 sb=v112
    ds_read_b128 v[80:83], v3 offset:18432                               ; LR a tile=9 k=1 iter=i+0 to=v[80:83]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[72:75], v[40:43], v[48:51], a[72:75], v111, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=1 k=1 a=v[40:43] b=v[48:51] sa=v111 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[76:79], v[44:47], v[48:51], a[76:79], v111, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=1 k=1 a=v[44:47] b=v[48:51] sa=v111 sb=v112
    ds_read_b128 v[84:87], v3 offset:20480                               ; LR a tile=10 k=1 iter=i+0 to=v[84:87]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[80:83], v[52:55], v[48:51], a[80:83], v113, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=1 k=1 a=v[52:55] b=v[48:51] sa=v113 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[84:87], v[56:59], v[48:51], a[84:87], v113, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=1 k=1 a=v[56:59] b=v[48:51] sa=v113 sb=v112
    ds_read_b128 v[88:91], v3 offset:22528                               ; LR a tile=11 k=1 iter=i+0 to=v[88:91]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[88:91], v[60:63], v[48:51], a[88:91], v114, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=1 k=1 a=v[60:63] b=v[48:51] sa=v114 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[92:95], v[72:75], v[48:51], a[92:95], v114, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=1 k=1 a=v[72:75] b=v[48:51] sa=v114 sb=v112
    ds_read_b128 v[92:95], v3 offset:24576                               ; LR a tile=12 k=1 iter=i+0 to=v[92:95]
    s_waitcnt vmcnt(1)                                                   ; Wait vm=1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[128:131], v[32:35], v[64:67], a[128:131], v110, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=2 k=1 a=v[32:35] b=v[64:67] sa=v110 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[132:135], v[36:39], v[64:67], a[132:135], v110, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=2 k=1 a=v[36:39] b=v[64:67] sa=v110 sb=v115
    ds_read_b128 v[96:99], v3 offset:26624                               ; LR a tile=13 k=1 iter=i+0 to=v[96:99]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[136:139], v[40:43], v[64:67], a[136:139], v111, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=2 k=1 a=v[40:43] b=v[64:67] sa=v111 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[140:143], v[44:47], v[64:67], a[140:143], v111, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=2 k=1 a=v[44:47] b=v[64:67] sa=v111 sb=v115
    ds_read_b128 v[100:103], v3 offset:28672                             ; LR a tile=14 k=1 iter=i+0 to=v[100:103]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[144:147], v[52:55], v[64:67], a[144:147], v113, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=2 k=1 a=v[52:55] b=v[64:67] sa=v113 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[148:151], v[56:59], v[64:67], a[148:151], v113, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=2 k=1 a=v[56:59] b=v[64:67] sa=v113 sb=v115
    ds_read_b128 v[104:107], v3 offset:30720                             ; LR a tile=15 k=1 iter=i+0 to=v[104:107]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[152:155], v[60:63], v[64:67], a[152:155], v114, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=2 k=1 a=v[60:63] b=v[64:67] sa=v114 sb=v115
    s_waitcnt vmcnt(0) lgkmcnt(6)                                        ; Wait vm=0 lds=6
    v_mfma_scale_f32_16x16x128_f8f6f4 a[156:159], v[72:75], v[64:67], a[156:159], v114, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=2 k=1 a=v[72:75] b=v[64:67] sa=v114 sb=v115
    v_xor_b32 v3, s56, v3                                                ; LRSwap a pointer=1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[192:195], v[32:35], v[68:71], a[192:195], v110, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=3 k=1 a=v[32:35] b=v[68:71] sa=v110 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[196:199], v[36:39], v[68:71], a[196:199], v110, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=3 k=1 a=v[36:39] b=v[68:71] sa=v110 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[200:203], v[40:43], v[68:71], a[200:203], v111, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=3 k=1 a=v[40:43] b=v[68:71] sa=v111 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[204:207], v[44:47], v[68:71], a[204:207], v111, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=3 k=1 a=v[44:47] b=v[68:71] sa=v111 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[208:211], v[52:55], v[68:71], a[208:211], v113, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=3 k=1 a=v[52:55] b=v[68:71] sa=v113 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[212:215], v[56:59], v[68:71], a[212:215], v113, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=3 k=1 a=v[56:59] b=v[68:71] sa=v113 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[216:219], v[60:63], v[68:71], a[216:219], v114, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=3 k=1 a=v[60:63] b=v[68:71] sa=v114 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[220:223], v[72:75], v[68:71], a[220:223], v114, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=3 k=1 a=v[72:75] b=v[68:71] sa=v114 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[32:35], v[76:79], v[28:31], a[32:35], v116, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=0 k=1 a=v[76:79] b=v[28:31] sa=v116 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[36:39], v[80:83], v[28:31], a[36:39], v116, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=0 k=1 a=v[80:83] b=v[28:31] sa=v116 sb=v112
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[40:43], v[84:87], v[28:31], a[40:43], v117, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=0 k=1 a=v[84:87] b=v[28:31] sa=v117 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[44:47], v[88:91], v[28:31], a[44:47], v117, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=0 k=1 a=v[88:91] b=v[28:31] sa=v117 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[48:51], v[92:95], v[28:31], a[48:51], v118, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=0 k=1 a=v[92:95] b=v[28:31] sa=v118 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[52:55], v[96:99], v[28:31], a[52:55], v118, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=0 k=1 a=v[96:99] b=v[28:31] sa=v118 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[56:59], v[100:103], v[28:31], a[56:59], v119, v112 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=0 k=1 a=v[100:103] b=v[28:31] sa=v119 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[60:63], v[104:107], v[28:31], a[60:63], v119, v112 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=0 k=1 a=v[104:107] b=v[28:31] sa=v119 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[96:99], v[76:79], v[48:51], a[96:99], v116, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=1 k=1 a=v[76:79] b=v[48:51] sa=v116 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[100:103], v[80:83], v[48:51], a[100:103], v116, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=1 k=1 a=v[80:83] b=v[48:51] sa=v116 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[104:107], v[84:87], v[48:51], a[104:107], v117, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=1 k=1 a=v[84:87] b=v[48:51] sa=v117 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[108:111], v[88:91], v[48:51], a[108:111], v117, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=1 k=1 a=v[88:91] b=v[48:51] sa=v117 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[112:115], v[92:95], v[48:51], a[112:115], v118, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=1 k=1 a=v[92:95] b=v[48:51] sa=v118 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[116:119], v[96:99], v[48:51], a[116:119], v118, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=1 k=1 a=v[96:99] b=v[48:51] sa=v118 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[120:123], v[100:103], v[48:51], a[120:123], v119, v112 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=1 k=1 a=v[100:103] b=v[48:51] sa=v119 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[124:127], v[104:107], v[48:51], a[124:127], v119, v112 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=1 k=1 a=v[104:107] b=v[48:51] sa=v119 sb=v112
    v_mfma_scale_f32_16x16x128_f8f6f4 a[160:163], v[76:79], v[64:67], a[160:163], v116, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=2 k=1 a=v[76:79] b=v[64:67] sa=v116 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[164:167], v[80:83], v[64:67], a[164:167], v116, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=2 k=1 a=v[80:83] b=v[64:67] sa=v116 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[168:171], v[84:87], v[64:67], a[168:171], v117, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=2 k=1 a=v[84:87] b=v[64:67] sa=v117 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[172:175], v[88:91], v[64:67], a[172:175], v117, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=2 k=1 a=v[88:91] b=v[64:67] sa=v117 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[176:179], v[92:95], v[64:67], a[176:179], v118, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=2 k=1 a=v[92:95] b=v[64:67] sa=v118 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[180:183], v[96:99], v[64:67], a[180:183], v118, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=2 k=1 a=v[96:99] b=v[64:67] sa=v118 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[184:187], v[100:103], v[64:67], a[184:187], v119, v115 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=2 k=1 a=v[100:103] b=v[64:67] sa=v119 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[188:191], v[104:107], v[64:67], a[188:191], v119, v115 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=2 k=1 a=v[104:107] b=v[64:67] sa=v119 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[224:227], v[76:79], v[68:71], a[224:227], v116, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=3 k=1 a=v[76:79] b=v[68:71] sa=v116 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[228:231], v[80:83], v[68:71], a[228:231], v116, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=3 k=1 a=v[80:83] b=v[68:71] sa=v116 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[232:235], v[84:87], v[68:71], a[232:235], v117, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=3 k=1 a=v[84:87] b=v[68:71] sa=v117 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[236:239], v[88:91], v[68:71], a[236:239], v117, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=3 k=1 a=v[88:91] b=v[68:71] sa=v117 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[240:243], v[92:95], v[68:71], a[240:243], v118, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=3 k=1 a=v[92:95] b=v[68:71] sa=v118 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[244:247], v[96:99], v[68:71], a[244:247], v118, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=3 k=1 a=v[96:99] b=v[68:71] sa=v118 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[248:251], v[100:103], v[68:71], a[248:251], v119, v115 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=3 k=1 a=v[100:103] b=v[68:71] sa=v119 sb=v115
    v_mfma_scale_f32_16x16x128_f8f6f4 a[252:255], v[104:107], v[68:71], a[252:255], v119, v115 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=3 k=1 a=v[104:107] b=v[68:71] sa=v119 sb=v115
.Lmxfp4_256x256x256_p1.tail:
    s_cmp_le_i32 s23, 0                                                  ; Skip to end if rest <= 0
    s_cbranch_scc1 .Lmxfp4_256x256x256_p1.end
    s_mul_i32 s42, s23, 4                                                ; GRClamp a
    s_add_u32 s42, s42, 7
    s_lshr_b32 s42, s42, 3
    s_mul_i32 s18, s13, s24
    s_add_u32 s18, s18, s42
    s_add_u32 m0, s54, 0                                                 ; GRDest a part=0
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+0
    s_add_u32 m0, s54, 4096                                              ; GRDest a part=1
    s_nop 0
    buffer_load_dwordx4 v1, s[16:19], 0 offen lds                        ; GR a part=1 iter=i+0
    s_add_u32 m0, s54, 0x2000                                            ; GRDest a part=2
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s7 offen lds                       ; GR a part=2 iter=i+0
    s_add_u32 m0, s54, 0x3000                                            ; GRDest a part=3
    s_nop 0
    buffer_load_dwordx4 v1, s[16:19], s7 offen lds                       ; GR a part=3 iter=i+0
    s_add_u32 m0, s54, 0x4000                                            ; GRDest a part=4
    s_lshr_b32 s42, s23, 5                                               ; GRClamp sa
    s_mul_i32 s42, s42, 1
    s_add_u32 s42, s42, 7
    s_lshr_b32 s42, s42, 3
    s_mul_i32 s42, s42, 256
    s_lshr_b32 s10, s5, 5
    s_mul_i32 s10, s10, s48
    s_add_u32 s10, s10, s42
    buffer_load_dwordx4 v0, s[16:19], s14 offen lds                      ; GR a part=4 iter=i+0
    s_add_u32 m0, s54, 0x5000                                            ; GRDest a part=5
    s_mul_i32 s42, s23, 4                                                ; GRClamp b
    s_add_u32 s42, s42, 7
    s_lshr_b32 s42, s42, 3
    s_add_u32 s42, s42, 15
    s_lshr_b32 s42, s42, 4
    s_mul_i32 s42, s42, 256
    s_lshr_b32 s62, s4, 4
    s_mul_i32 s62, s62, s25
    s_add_u32 s62, s62, s42
    s_lshr_b32 s42, s23, 5                                               ; GRClamp sb
    s_mul_i32 s42, s42, 1
    s_add_u32 s42, s42, 7
    s_lshr_b32 s42, s42, 3
    s_mul_i32 s42, s42, 256
    s_lshr_b32 s66, s6, 5
    s_mul_i32 s66, s66, s49
    s_add_u32 s66, s66, s42
    buffer_load_dwordx4 v1, s[16:19], s14 offen lds                      ; GR a part=5 iter=i+0
    s_add_u32 m0, s54, 0x6000                                            ; GRDest a part=6
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s15 offen lds                      ; GR a part=6 iter=i+0
    s_add_u32 m0, s54, 0x7000                                            ; GRDest a part=7
    s_nop 0
    buffer_load_dwordx4 v1, s[16:19], s15 offen lds                      ; GR a part=7 iter=i+0
    s_add_u32 m0, s57, 0                                                 ; GRDest sa part=0
    s_nop 0
    buffer_load_dword v5, s[8:11], 0 offen lds                           ; GR sa part=0 iter=i+0
    s_add_u32 m0, s57, 1024                                              ; GRDest sa part=1
    s_nop 0
    buffer_load_dword v5, s[8:11], s40 offen lds                         ; GR sa part=1 iter=i+0
    buffer_load_dwordx4 v[12:15], v4, s[60:63], 0 offen                  ; GR b tile=0 k=0 iter=i+0 to=v[12:15]
    buffer_load_ushort v89, v7, s[64:67], 0 offen                        ; GR sb tile=0 k=0 iter=i+0 to=v89
    buffer_load_dwordx4 v[16:19], v4, s[60:63], s20 offen                ; GR b tile=1 k=0 iter=i+0 to=v[16:19]
    buffer_load_dwordx4 v[32:35], v4, s[60:63], s21 offen                ; GR b tile=2 k=0 iter=i+0 to=v[32:35]
    buffer_load_ushort v91, v7, s[64:67], s41 offen                      ; GR sb tile=2 k=0 iter=i+0 to=v91
    buffer_load_dwordx4 v[36:39], v4, s[60:63], s22 offen                ; GR b tile=3 k=0 iter=i+0 to=v[36:39]
    v_mbcnt_lo_u32_b32 v111, -1, 0                                       ; MaskInit a k=0 to=v[108:111]
    v_mbcnt_hi_u32_b32 v111, -1, v111
    v_lshrrev_b32 v111, 4, v111
    v_mul_u32_u24 v111, 64, v111
    s_mul_i32 s42, s23, 2
    v_sub_u32 v108, s42, v111
    v_med3_i32 v108, v108, 0, 16
    v_lshlrev_b32 v108, v108, 1
    v_mad_u32_u24 v108, v108, v108, -1
    s_sub_u32 s42, s42, 16
    v_sub_u32 v109, s42, v111
    v_med3_i32 v109, v109, 0, 16
    v_lshlrev_b32 v109, v109, 1
    v_mad_u32_u24 v109, v109, v109, -1
    s_sub_u32 s42, s42, 16
    v_sub_u32 v110, s42, v111
    v_med3_i32 v110, v110, 0, 16
    v_lshlrev_b32 v110, v110, 1
    v_mad_u32_u24 v110, v110, v110, -1
    s_sub_u32 s42, s42, 16
    v_sub_u32 v111, s42, v111
    v_med3_i32 v111, v111, 0, 16
    v_lshlrev_b32 v111, v111, 1
    v_mad_u32_u24 v111, v111, v111, -1
    v_mbcnt_lo_u32_b32 v112, -1, 0                                       ; MaskInit sa k=0 to=v112
    v_mbcnt_hi_u32_b32 v112, -1, v112
    v_lshrrev_b32 v112, 4, v112
    v_mul_u32_u24 v112, 16, v112
    s_lshr_b32 s42, s23, 1
    v_sub_u32 v112, s42, v112
    v_med3_i32 v112, v112, 0, 16
    v_lshlrev_b32 v112, v112, 1
    v_mad_u32_u24 v112, v112, v112, -1
    v_mbcnt_lo_u32_b32 v117, -1, 0                                       ; MaskInit a k=1 to=v[114:117]
    v_mbcnt_hi_u32_b32 v117, -1, v117
    v_lshrrev_b32 v117, 4, v117
    v_mul_u32_u24 v117, 64, v117
    s_mul_i32 s42, s23, 2
    s_sub_u32 s42, s42, 256
    v_sub_u32 v114, s42, v117
    v_med3_i32 v114, v114, 0, 16
    v_lshlrev_b32 v114, v114, 1
    v_mad_u32_u24 v114, v114, v114, -1
    s_sub_u32 s42, s42, 16
    v_sub_u32 v115, s42, v117
    v_med3_i32 v115, v115, 0, 16
    v_lshlrev_b32 v115, v115, 1
    v_mad_u32_u24 v115, v115, v115, -1
    s_sub_u32 s42, s42, 16
    v_sub_u32 v116, s42, v117
    v_med3_i32 v116, v116, 0, 16
    v_lshlrev_b32 v116, v116, 1
    v_mad_u32_u24 v116, v116, v116, -1
    s_sub_u32 s42, s42, 16
    v_sub_u32 v117, s42, v117
    v_med3_i32 v117, v117, 0, 16
    v_lshlrev_b32 v117, v117, 1
    v_mad_u32_u24 v117, v117, v117, -1
    v_mbcnt_lo_u32_b32 v118, -1, 0                                       ; MaskInit sa k=1 to=v118
    v_mbcnt_hi_u32_b32 v118, -1, v118
    v_lshrrev_b32 v118, 4, v118
    v_mul_u32_u24 v118, 16, v118
    s_lshr_b32 s42, s23, 1
    s_sub_u32 s42, s42, 64
    v_sub_u32 v118, s42, v118
    v_med3_i32 v118, v118, 0, 16
    v_lshlrev_b32 v118, v118, 1
    v_mad_u32_u24 v118, v118, v118, -1
    s_waitcnt vmcnt(6)                                                   ; Wait vm=6
    s_barrier                                                            ; Sync
    ds_read_b128 v[8:11], v2                                             ; LR a tile=0 k=0 iter=i+0 to=v[8:11]
    ds_read_b32 v88, v6                                                  ; LR sa tile=0 k=0 iter=i+0 to=v88
    ds_read_b128 v[20:23], v2 offset:2048                                ; LR a tile=1 k=0 iter=i+0 to=v[20:23]
    ds_read_b128 v[24:27], v2 offset:4096                                ; LR a tile=2 k=0 iter=i+0 to=v[24:27]
    ds_read_b32 v90, v6 offset:256                                       ; LR sa tile=2 k=0 iter=i+0 to=v90
    ds_read_b128 v[28:31], v2 offset:6144                                ; LR a tile=3 k=0 iter=i+0 to=v[28:31]
    ds_read_b128 v[40:43], v2 offset:8192                                ; LR a tile=4 k=0 iter=i+0 to=v[40:43]
    ds_read_b32 v92, v6 offset:512                                       ; LR sa tile=4 k=0 iter=i+0 to=v92
    ds_read_b128 v[44:47], v2 offset:10240                               ; LR a tile=5 k=0 iter=i+0 to=v[44:47]
    ds_read_b128 v[48:51], v2 offset:12288                               ; LR a tile=6 k=0 iter=i+0 to=v[48:51]
    s_waitcnt vmcnt(4)                                                   ; Wait vm=4
    v_and_b32 v12, v12, v108                                             ; Mask b tile=0 k=0 pair=0 in=v[12:15] with=v[108:111]
    v_and_b32 v13, v13, v109
    v_and_b32 v14, v14, v110                                             ; Mask b tile=0 k=0 pair=1 in=v[12:15] with=v[108:111]
    v_and_b32 v15, v15, v111
    v_and_b32 v89, v89, v112                                             ; Mask sb tile=0 k=0 pair=0 in=v89 with=v112
    s_waitcnt vmcnt(3)                                                   ; Wait vm=3
    v_and_b32 v16, v16, v108                                             ; Mask b tile=1 k=0 pair=0 in=v[16:19] with=v[108:111]
    v_and_b32 v17, v17, v109
    v_and_b32 v18, v18, v110                                             ; Mask b tile=1 k=0 pair=1 in=v[16:19] with=v[108:111]
    v_and_b32 v19, v19, v111
    s_waitcnt lgkmcnt(8)                                                 ; Wait lds=8
    v_and_b32 v8, v8, v108                                               ; Mask a tile=0 k=0 pair=0 in=v[8:11] with=v[108:111]
    v_and_b32 v9, v9, v109
    v_and_b32 v10, v10, v110                                             ; Mask a tile=0 k=0 pair=1 in=v[8:11] with=v[108:111]
    v_and_b32 v11, v11, v111
    v_and_b32 v88, v88, v112                                             ; Mask sa tile=0 k=0 pair=0 in=v88 with=v112
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[8:11], v[12:15], a[0:3], v88, v89 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=0 k=0 a=v[8:11] b=v[12:15] sa=v88 sb=v89
    ds_read_b32 v93, v6 offset:768                                       ; LR sa tile=6 k=0 iter=i+0 to=v93
    v_mfma_scale_f32_16x16x128_f8f6f4 a[64:67], v[8:11], v[16:19], a[64:67], v88, v89 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=1 k=0 a=v[8:11] b=v[16:19] sa=v88 sb=v89
    s_waitcnt lgkmcnt(8)                                                 ; Wait lds=8
    v_and_b32 v20, v20, v108                                             ; Mask a tile=1 k=0 pair=0 in=v[20:23] with=v[108:111]
    v_and_b32 v21, v21, v109
    v_and_b32 v22, v22, v110                                             ; Mask a tile=1 k=0 pair=1 in=v[20:23] with=v[108:111]
    v_and_b32 v23, v23, v111
    ds_read_b128 v[52:55], v2 offset:14336                               ; LR a tile=7 k=0 iter=i+0 to=v[52:55]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[4:7], v[20:23], v[12:15], a[4:7], v88, v89 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=0 k=0 a=v[20:23] b=v[12:15] sa=v88 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[68:71], v[20:23], v[16:19], a[68:71], v88, v89 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=1 k=0 a=v[20:23] b=v[16:19] sa=v88 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_and_b32 v24, v24, v108                                             ; Mask a tile=2 k=0 pair=0 in=v[24:27] with=v[108:111]
    v_and_b32 v25, v25, v109
    v_and_b32 v26, v26, v110                                             ; Mask a tile=2 k=0 pair=1 in=v[24:27] with=v[108:111]
    v_and_b32 v27, v27, v111
    v_and_b32 v90, v90, v112                                             ; Mask sa tile=2 k=0 pair=0 in=v90 with=v112
    ds_read_b128 v[56:59], v2 offset:16384                               ; LR a tile=8 k=0 iter=i+0 to=v[56:59]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[8:11], v[24:27], v[12:15], a[8:11], v90, v89 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=0 k=0 a=v[24:27] b=v[12:15] sa=v90 sb=v89
    ds_read_b32 v94, v6 offset:1024                                      ; LR sa tile=8 k=0 iter=i+0 to=v94
    v_mfma_scale_f32_16x16x128_f8f6f4 a[72:75], v[24:27], v[16:19], a[72:75], v90, v89 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=1 k=0 a=v[24:27] b=v[16:19] sa=v90 sb=v89
    s_waitcnt lgkmcnt(8)                                                 ; Wait lds=8
    v_and_b32 v28, v28, v108                                             ; Mask a tile=3 k=0 pair=0 in=v[28:31] with=v[108:111]
    v_and_b32 v29, v29, v109
    v_and_b32 v30, v30, v110                                             ; Mask a tile=3 k=0 pair=1 in=v[28:31] with=v[108:111]
    v_and_b32 v31, v31, v111
    ds_read_b128 v[60:63], v2 offset:18432                               ; LR a tile=9 k=0 iter=i+0 to=v[60:63]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[12:15], v[28:31], v[12:15], a[12:15], v90, v89 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=0 k=0 a=v[28:31] b=v[12:15] sa=v90 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[76:79], v[28:31], v[16:19], a[76:79], v90, v89 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=1 k=0 a=v[28:31] b=v[16:19] sa=v90 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_and_b32 v40, v40, v108                                             ; Mask a tile=4 k=0 pair=0 in=v[40:43] with=v[108:111]
    v_and_b32 v41, v41, v109
    v_and_b32 v42, v42, v110                                             ; Mask a tile=4 k=0 pair=1 in=v[40:43] with=v[108:111]
    v_and_b32 v43, v43, v111
    v_and_b32 v92, v92, v112                                             ; Mask sa tile=4 k=0 pair=0 in=v92 with=v112
    ds_read_b128 v[64:67], v2 offset:20480                               ; LR a tile=10 k=0 iter=i+0 to=v[64:67]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[16:19], v[40:43], v[12:15], a[16:19], v92, v89 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=0 k=0 a=v[40:43] b=v[12:15] sa=v92 sb=v89
    ds_read_b32 v95, v6 offset:1280                                      ; LR sa tile=10 k=0 iter=i+0 to=v95
    v_mfma_scale_f32_16x16x128_f8f6f4 a[80:83], v[40:43], v[16:19], a[80:83], v92, v89 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=1 k=0 a=v[40:43] b=v[16:19] sa=v92 sb=v89
    s_waitcnt lgkmcnt(8)                                                 ; Wait lds=8
    v_and_b32 v44, v44, v108                                             ; Mask a tile=5 k=0 pair=0 in=v[44:47] with=v[108:111]
    v_and_b32 v45, v45, v109
    v_and_b32 v46, v46, v110                                             ; Mask a tile=5 k=0 pair=1 in=v[44:47] with=v[108:111]
    v_and_b32 v47, v47, v111
    ds_read_b128 v[68:71], v2 offset:22528                               ; LR a tile=11 k=0 iter=i+0 to=v[68:71]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[20:23], v[44:47], v[12:15], a[20:23], v92, v89 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=0 k=0 a=v[44:47] b=v[12:15] sa=v92 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[84:87], v[44:47], v[16:19], a[84:87], v92, v89 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=1 k=0 a=v[44:47] b=v[16:19] sa=v92 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_and_b32 v48, v48, v108                                             ; Mask a tile=6 k=0 pair=0 in=v[48:51] with=v[108:111]
    v_and_b32 v49, v49, v109
    v_and_b32 v50, v50, v110                                             ; Mask a tile=6 k=0 pair=1 in=v[48:51] with=v[108:111]
    v_and_b32 v51, v51, v111
    v_and_b32 v93, v93, v112                                             ; Mask sa tile=6 k=0 pair=0 in=v93 with=v112
    ds_read_b128 v[72:75], v2 offset:24576                               ; LR a tile=12 k=0 iter=i+0 to=v[72:75]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[24:27], v[48:51], v[12:15], a[24:27], v93, v89 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=0 k=0 a=v[48:51] b=v[12:15] sa=v93 sb=v89
    ds_read_b32 v96, v6 offset:1536                                      ; LR sa tile=12 k=0 iter=i+0 to=v96
    v_mfma_scale_f32_16x16x128_f8f6f4 a[88:91], v[48:51], v[16:19], a[88:91], v93, v89 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=1 k=0 a=v[48:51] b=v[16:19] sa=v93 sb=v89
    s_waitcnt lgkmcnt(8)                                                 ; Wait lds=8
    v_and_b32 v52, v52, v108                                             ; Mask a tile=7 k=0 pair=0 in=v[52:55] with=v[108:111]
    v_and_b32 v53, v53, v109
    v_and_b32 v54, v54, v110                                             ; Mask a tile=7 k=0 pair=1 in=v[52:55] with=v[108:111]
    v_and_b32 v55, v55, v111
    ds_read_b128 v[76:79], v2 offset:26624                               ; LR a tile=13 k=0 iter=i+0 to=v[76:79]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[28:31], v[52:55], v[12:15], a[28:31], v93, v89 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=0 k=0 a=v[52:55] b=v[12:15] sa=v93 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[92:95], v[52:55], v[16:19], a[92:95], v93, v89 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=1 k=0 a=v[52:55] b=v[16:19] sa=v93 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_and_b32 v56, v56, v108                                             ; Mask a tile=8 k=0 pair=0 in=v[56:59] with=v[108:111]
    v_and_b32 v57, v57, v109
    v_and_b32 v58, v58, v110                                             ; Mask a tile=8 k=0 pair=1 in=v[56:59] with=v[108:111]
    v_and_b32 v59, v59, v111
    v_and_b32 v94, v94, v112                                             ; Mask sa tile=8 k=0 pair=0 in=v94 with=v112
    ds_read_b128 v[80:83], v2 offset:28672                               ; LR a tile=14 k=0 iter=i+0 to=v[80:83]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[32:35], v[56:59], v[12:15], a[32:35], v94, v89 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=0 k=0 a=v[56:59] b=v[12:15] sa=v94 sb=v89
    ds_read_b32 v97, v6 offset:1792                                      ; LR sa tile=14 k=0 iter=i+0 to=v97
    v_mfma_scale_f32_16x16x128_f8f6f4 a[96:99], v[56:59], v[16:19], a[96:99], v94, v89 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=1 k=0 a=v[56:59] b=v[16:19] sa=v94 sb=v89
    s_waitcnt lgkmcnt(8)                                                 ; Wait lds=8
    v_and_b32 v60, v60, v108                                             ; Mask a tile=9 k=0 pair=0 in=v[60:63] with=v[108:111]
    v_and_b32 v61, v61, v109
    v_and_b32 v62, v62, v110                                             ; Mask a tile=9 k=0 pair=1 in=v[60:63] with=v[108:111]
    v_and_b32 v63, v63, v111
    ds_read_b128 v[84:87], v2 offset:30720                               ; LR a tile=15 k=0 iter=i+0 to=v[84:87]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[36:39], v[60:63], v[12:15], a[36:39], v94, v89 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=0 k=0 a=v[60:63] b=v[12:15] sa=v94 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[100:103], v[60:63], v[16:19], a[100:103], v94, v89 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=1 k=0 a=v[60:63] b=v[16:19] sa=v94 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_and_b32 v64, v64, v108                                             ; Mask a tile=10 k=0 pair=0 in=v[64:67] with=v[108:111]
    v_and_b32 v65, v65, v109
    v_and_b32 v66, v66, v110                                             ; Mask a tile=10 k=0 pair=1 in=v[64:67] with=v[108:111]
    v_and_b32 v67, v67, v111
    v_and_b32 v95, v95, v112                                             ; Mask sa tile=10 k=0 pair=0 in=v95 with=v112
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[40:43], v[64:67], v[12:15], a[40:43], v95, v89 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=0 k=0 a=v[64:67] b=v[12:15] sa=v95 sb=v89
    s_waitcnt lgkmcnt(6)                                                 ; Wait lds=6
    v_mfma_scale_f32_16x16x128_f8f6f4 a[104:107], v[64:67], v[16:19], a[104:107], v95, v89 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=1 k=0 a=v[64:67] b=v[16:19] sa=v95 sb=v89
    v_and_b32 v68, v68, v108                                             ; Mask a tile=11 k=0 pair=0 in=v[68:71] with=v[108:111]
    v_and_b32 v69, v69, v109
    v_and_b32 v70, v70, v110                                             ; Mask a tile=11 k=0 pair=1 in=v[68:71] with=v[108:111]
    v_and_b32 v71, v71, v111
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[44:47], v[68:71], v[12:15], a[44:47], v95, v89 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=0 k=0 a=v[68:71] b=v[12:15] sa=v95 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[108:111], v[68:71], v[16:19], a[108:111], v95, v89 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=1 k=0 a=v[68:71] b=v[16:19] sa=v95 sb=v89
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    v_and_b32 v72, v72, v108                                             ; Mask a tile=12 k=0 pair=0 in=v[72:75] with=v[108:111]
    v_and_b32 v73, v73, v109
    v_and_b32 v74, v74, v110                                             ; Mask a tile=12 k=0 pair=1 in=v[72:75] with=v[108:111]
    v_and_b32 v75, v75, v111
    v_and_b32 v96, v96, v112                                             ; Mask sa tile=12 k=0 pair=0 in=v96 with=v112
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[48:51], v[72:75], v[12:15], a[48:51], v96, v89 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=0 k=0 a=v[72:75] b=v[12:15] sa=v96 sb=v89
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_scale_f32_16x16x128_f8f6f4 a[112:115], v[72:75], v[16:19], a[112:115], v96, v89 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=1 k=0 a=v[72:75] b=v[16:19] sa=v96 sb=v89
    v_and_b32 v76, v76, v108                                             ; Mask a tile=13 k=0 pair=0 in=v[76:79] with=v[108:111]
    v_and_b32 v77, v77, v109
    v_and_b32 v78, v78, v110                                             ; Mask a tile=13 k=0 pair=1 in=v[76:79] with=v[108:111]
    v_and_b32 v79, v79, v111
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[52:55], v[76:79], v[12:15], a[52:55], v96, v89 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=0 k=0 a=v[76:79] b=v[12:15] sa=v96 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[116:119], v[76:79], v[16:19], a[116:119], v96, v89 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=1 k=0 a=v[76:79] b=v[16:19] sa=v96 sb=v89
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_and_b32 v80, v80, v108                                             ; Mask a tile=14 k=0 pair=0 in=v[80:83] with=v[108:111]
    v_and_b32 v81, v81, v109
    v_and_b32 v82, v82, v110                                             ; Mask a tile=14 k=0 pair=1 in=v[80:83] with=v[108:111]
    v_and_b32 v83, v83, v111
    v_and_b32 v97, v97, v112                                             ; Mask sa tile=14 k=0 pair=0 in=v97 with=v112
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[56:59], v[80:83], v[12:15], a[56:59], v97, v89 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=0 k=0 a=v[80:83] b=v[12:15] sa=v97 sb=v89
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[120:123], v[80:83], v[16:19], a[120:123], v97, v89 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=1 k=0 a=v[80:83] b=v[16:19] sa=v97 sb=v89
    v_and_b32 v84, v84, v108                                             ; Mask a tile=15 k=0 pair=0 in=v[84:87] with=v[108:111]
    v_and_b32 v85, v85, v109
    v_and_b32 v86, v86, v110                                             ; Mask a tile=15 k=0 pair=1 in=v[84:87] with=v[108:111]
    v_and_b32 v87, v87, v111
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[60:63], v[84:87], v[12:15], a[60:63], v97, v89 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=0 k=0 a=v[84:87] b=v[12:15] sa=v97 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[124:127], v[84:87], v[16:19], a[124:127], v97, v89 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=1 k=0 a=v[84:87] b=v[16:19] sa=v97 sb=v89
    s_waitcnt vmcnt(1)                                                   ; Wait vm=1
    v_and_b32 v32, v32, v108                                             ; Mask b tile=2 k=0 pair=0 in=v[32:35] with=v[108:111]
    v_and_b32 v33, v33, v109
    v_and_b32 v34, v34, v110                                             ; Mask b tile=2 k=0 pair=1 in=v[32:35] with=v[108:111]
    v_and_b32 v35, v35, v111
    v_and_b32 v91, v91, v112                                             ; Mask sb tile=2 k=0 pair=0 in=v91 with=v112
    s_waitcnt vmcnt(0)                                                   ; Wait vm=0
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[128:131], v[8:11], v[32:35], a[128:131], v88, v91 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=2 k=0 a=v[8:11] b=v[32:35] sa=v88 sb=v91
    v_and_b32 v36, v36, v108                                             ; Mask b tile=3 k=0 pair=0 in=v[36:39] with=v[108:111]
    v_and_b32 v37, v37, v109
    v_and_b32 v38, v38, v110                                             ; Mask b tile=3 k=0 pair=1 in=v[36:39] with=v[108:111]
    v_and_b32 v39, v39, v111
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[192:195], v[8:11], v[36:39], a[192:195], v88, v91 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=3 k=0 a=v[8:11] b=v[36:39] sa=v88 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[132:135], v[20:23], v[32:35], a[132:135], v88, v91 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=2 k=0 a=v[20:23] b=v[32:35] sa=v88 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[196:199], v[20:23], v[36:39], a[196:199], v88, v91 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=3 k=0 a=v[20:23] b=v[36:39] sa=v88 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[136:139], v[24:27], v[32:35], a[136:139], v90, v91 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=2 k=0 a=v[24:27] b=v[32:35] sa=v90 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[200:203], v[24:27], v[36:39], a[200:203], v90, v91 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=3 k=0 a=v[24:27] b=v[36:39] sa=v90 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[140:143], v[28:31], v[32:35], a[140:143], v90, v91 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=2 k=0 a=v[28:31] b=v[32:35] sa=v90 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[204:207], v[28:31], v[36:39], a[204:207], v90, v91 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=3 k=0 a=v[28:31] b=v[36:39] sa=v90 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[144:147], v[40:43], v[32:35], a[144:147], v92, v91 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=2 k=0 a=v[40:43] b=v[32:35] sa=v92 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[208:211], v[40:43], v[36:39], a[208:211], v92, v91 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=3 k=0 a=v[40:43] b=v[36:39] sa=v92 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[148:151], v[44:47], v[32:35], a[148:151], v92, v91 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=2 k=0 a=v[44:47] b=v[32:35] sa=v92 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[212:215], v[44:47], v[36:39], a[212:215], v92, v91 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=3 k=0 a=v[44:47] b=v[36:39] sa=v92 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[152:155], v[48:51], v[32:35], a[152:155], v93, v91 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=2 k=0 a=v[48:51] b=v[32:35] sa=v93 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[216:219], v[48:51], v[36:39], a[216:219], v93, v91 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=3 k=0 a=v[48:51] b=v[36:39] sa=v93 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[156:159], v[52:55], v[32:35], a[156:159], v93, v91 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=2 k=0 a=v[52:55] b=v[32:35] sa=v93 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[220:223], v[52:55], v[36:39], a[220:223], v93, v91 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=3 k=0 a=v[52:55] b=v[36:39] sa=v93 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[160:163], v[56:59], v[32:35], a[160:163], v94, v91 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=2 k=0 a=v[56:59] b=v[32:35] sa=v94 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[224:227], v[56:59], v[36:39], a[224:227], v94, v91 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=3 k=0 a=v[56:59] b=v[36:39] sa=v94 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[164:167], v[60:63], v[32:35], a[164:167], v94, v91 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=2 k=0 a=v[60:63] b=v[32:35] sa=v94 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[228:231], v[60:63], v[36:39], a[228:231], v94, v91 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=3 k=0 a=v[60:63] b=v[36:39] sa=v94 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[168:171], v[64:67], v[32:35], a[168:171], v95, v91 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=2 k=0 a=v[64:67] b=v[32:35] sa=v95 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[232:235], v[64:67], v[36:39], a[232:235], v95, v91 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=3 k=0 a=v[64:67] b=v[36:39] sa=v95 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[172:175], v[68:71], v[32:35], a[172:175], v95, v91 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=2 k=0 a=v[68:71] b=v[32:35] sa=v95 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[236:239], v[68:71], v[36:39], a[236:239], v95, v91 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=3 k=0 a=v[68:71] b=v[36:39] sa=v95 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[176:179], v[72:75], v[32:35], a[176:179], v96, v91 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=2 k=0 a=v[72:75] b=v[32:35] sa=v96 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[240:243], v[72:75], v[36:39], a[240:243], v96, v91 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=3 k=0 a=v[72:75] b=v[36:39] sa=v96 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[180:183], v[76:79], v[32:35], a[180:183], v96, v91 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=2 k=0 a=v[76:79] b=v[32:35] sa=v96 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[244:247], v[76:79], v[36:39], a[244:247], v96, v91 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=3 k=0 a=v[76:79] b=v[36:39] sa=v96 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[184:187], v[80:83], v[32:35], a[184:187], v97, v91 op_sel:[0,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=2 k=0 a=v[80:83] b=v[32:35] sa=v97 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[248:251], v[80:83], v[36:39], a[248:251], v97, v91 op_sel:[0,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=3 k=0 a=v[80:83] b=v[36:39] sa=v97 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[188:191], v[84:87], v[32:35], a[188:191], v97, v91 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=2 k=0 a=v[84:87] b=v[32:35] sa=v97 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[252:255], v[84:87], v[36:39], a[252:255], v97, v91 op_sel:[1,1,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=3 k=0 a=v[84:87] b=v[36:39] sa=v97 sb=v91
    s_cmp_le_i32 s23, 128                                                ; Skip to end if rest <= 128
    s_cbranch_scc1 .Lmxfp4_256x256x256_p1.end
    buffer_load_dwordx4 v[12:15], v4, s[60:63], 0 offen offset:1024      ; GR b tile=0 k=1 iter=i+0 to=v[12:15]
    buffer_load_ushort v89, v7, s[64:67], 0 offen offset:2               ; GR sb tile=0 k=1 iter=i+0 to=v89
    ds_read_b128 v[8:11], v3                                             ; LR a tile=0 k=1 iter=i+0 to=v[8:11]
    ds_read_b32 v88, v6                                                  ; LR sa tile=0 k=1 iter=i+0 to=v88
    buffer_load_dwordx4 v[16:19], v4, s[60:63], s20 offen offset:1024    ; GR b tile=1 k=1 iter=i+0 to=v[16:19]
    buffer_load_dwordx4 v[32:35], v4, s[60:63], s21 offen offset:1024    ; GR b tile=2 k=1 iter=i+0 to=v[32:35]
    buffer_load_ushort v91, v7, s[64:67], s41 offen offset:2             ; GR sb tile=2 k=1 iter=i+0 to=v91
    buffer_load_dwordx4 v[36:39], v4, s[60:63], s22 offen offset:1024    ; GR b tile=3 k=1 iter=i+0 to=v[36:39]
    ds_read_b128 v[20:23], v3 offset:2048                                ; LR a tile=1 k=1 iter=i+0 to=v[20:23]
    ds_read_b128 v[24:27], v3 offset:4096                                ; LR a tile=2 k=1 iter=i+0 to=v[24:27]
    ds_read_b32 v90, v6 offset:256                                       ; LR sa tile=2 k=1 iter=i+0 to=v90
    ds_read_b128 v[28:31], v3 offset:6144                                ; LR a tile=3 k=1 iter=i+0 to=v[28:31]
    ds_read_b128 v[40:43], v3 offset:8192                                ; LR a tile=4 k=1 iter=i+0 to=v[40:43]
    ds_read_b32 v92, v6 offset:512                                       ; LR sa tile=4 k=1 iter=i+0 to=v92
    ds_read_b128 v[44:47], v3 offset:10240                               ; LR a tile=5 k=1 iter=i+0 to=v[44:47]
    ds_read_b128 v[48:51], v3 offset:12288                               ; LR a tile=6 k=1 iter=i+0 to=v[48:51]
    s_waitcnt lgkmcnt(8)                                                 ; Wait lds=8
    v_and_b32 v8, v8, v114                                               ; Mask a tile=0 k=1 pair=0 in=v[8:11] with=v[114:117]
    v_and_b32 v9, v9, v115
    v_and_b32 v10, v10, v116                                             ; Mask a tile=0 k=1 pair=1 in=v[8:11] with=v[114:117]
    v_and_b32 v11, v11, v117
    v_and_b32 v88, v88, v118                                             ; Mask sa tile=0 k=1 pair=0 in=v88 with=v118
    s_waitcnt vmcnt(4)                                                   ; Wait vm=4
    v_and_b32 v12, v12, v114                                             ; Mask b tile=0 k=1 pair=0 in=v[12:15] with=v[114:117]
    v_and_b32 v13, v13, v115
    v_and_b32 v14, v14, v116                                             ; Mask b tile=0 k=1 pair=1 in=v[12:15] with=v[114:117]
    v_and_b32 v15, v15, v117
    v_and_b32 v89, v89, v118                                             ; Mask sb tile=0 k=1 pair=0 in=v89 with=v118
    s_waitcnt vmcnt(3)                                                   ; Wait vm=3
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[8:11], v[12:15], a[0:3], v88, v89 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=0 k=1 a=v[8:11] b=v[12:15] sa=v88 sb=v89
    v_and_b32 v16, v16, v114                                             ; Mask b tile=1 k=1 pair=0 in=v[16:19] with=v[114:117]
    v_and_b32 v17, v17, v115
    v_and_b32 v18, v18, v116                                             ; Mask b tile=1 k=1 pair=1 in=v[16:19] with=v[114:117]
    v_and_b32 v19, v19, v117
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    ds_read_b32 v93, v6 offset:768                                       ; LR sa tile=6 k=1 iter=i+0 to=v93
    v_mfma_scale_f32_16x16x128_f8f6f4 a[64:67], v[8:11], v[16:19], a[64:67], v88, v89 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=1 k=1 a=v[8:11] b=v[16:19] sa=v88 sb=v89
    v_and_b32 v20, v20, v114                                             ; Mask a tile=1 k=1 pair=0 in=v[20:23] with=v[114:117]
    v_and_b32 v21, v21, v115
    v_and_b32 v22, v22, v116                                             ; Mask a tile=1 k=1 pair=1 in=v[20:23] with=v[114:117]
    v_and_b32 v23, v23, v117
    ds_read_b128 v[52:55], v3 offset:14336                               ; LR a tile=7 k=1 iter=i+0 to=v[52:55]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[4:7], v[20:23], v[12:15], a[4:7], v88, v89 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=0 k=1 a=v[20:23] b=v[12:15] sa=v88 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[68:71], v[20:23], v[16:19], a[68:71], v88, v89 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=1 k=1 a=v[20:23] b=v[16:19] sa=v88 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_and_b32 v24, v24, v114                                             ; Mask a tile=2 k=1 pair=0 in=v[24:27] with=v[114:117]
    v_and_b32 v25, v25, v115
    v_and_b32 v26, v26, v116                                             ; Mask a tile=2 k=1 pair=1 in=v[24:27] with=v[114:117]
    v_and_b32 v27, v27, v117
    v_and_b32 v90, v90, v118                                             ; Mask sa tile=2 k=1 pair=0 in=v90 with=v118
    ds_read_b128 v[56:59], v3 offset:16384                               ; LR a tile=8 k=1 iter=i+0 to=v[56:59]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[8:11], v[24:27], v[12:15], a[8:11], v90, v89 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=0 k=1 a=v[24:27] b=v[12:15] sa=v90 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_mfma_scale_f32_16x16x128_f8f6f4 a[72:75], v[24:27], v[16:19], a[72:75], v90, v89 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=1 k=1 a=v[24:27] b=v[16:19] sa=v90 sb=v89
    v_and_b32 v28, v28, v114                                             ; Mask a tile=3 k=1 pair=0 in=v[28:31] with=v[114:117]
    v_and_b32 v29, v29, v115
    v_and_b32 v30, v30, v116                                             ; Mask a tile=3 k=1 pair=1 in=v[28:31] with=v[114:117]
    v_and_b32 v31, v31, v117
    ds_read_b32 v94, v6 offset:1024                                      ; LR sa tile=8 k=1 iter=i+0 to=v94
    ds_read_b128 v[60:63], v3 offset:18432                               ; LR a tile=9 k=1 iter=i+0 to=v[60:63]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[12:15], v[28:31], v[12:15], a[12:15], v90, v89 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=0 k=1 a=v[28:31] b=v[12:15] sa=v90 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[76:79], v[28:31], v[16:19], a[76:79], v90, v89 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=1 k=1 a=v[28:31] b=v[16:19] sa=v90 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_and_b32 v40, v40, v114                                             ; Mask a tile=4 k=1 pair=0 in=v[40:43] with=v[114:117]
    v_and_b32 v41, v41, v115
    v_and_b32 v42, v42, v116                                             ; Mask a tile=4 k=1 pair=1 in=v[40:43] with=v[114:117]
    v_and_b32 v43, v43, v117
    v_and_b32 v92, v92, v118                                             ; Mask sa tile=4 k=1 pair=0 in=v92 with=v118
    ds_read_b128 v[64:67], v3 offset:20480                               ; LR a tile=10 k=1 iter=i+0 to=v[64:67]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[16:19], v[40:43], v[12:15], a[16:19], v92, v89 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=0 k=1 a=v[40:43] b=v[12:15] sa=v92 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_mfma_scale_f32_16x16x128_f8f6f4 a[80:83], v[40:43], v[16:19], a[80:83], v92, v89 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=1 k=1 a=v[40:43] b=v[16:19] sa=v92 sb=v89
    v_and_b32 v44, v44, v114                                             ; Mask a tile=5 k=1 pair=0 in=v[44:47] with=v[114:117]
    v_and_b32 v45, v45, v115
    v_and_b32 v46, v46, v116                                             ; Mask a tile=5 k=1 pair=1 in=v[44:47] with=v[114:117]
    v_and_b32 v47, v47, v117
    ds_read_b32 v95, v6 offset:1280                                      ; LR sa tile=10 k=1 iter=i+0 to=v95
    ds_read_b128 v[68:71], v3 offset:22528                               ; LR a tile=11 k=1 iter=i+0 to=v[68:71]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[20:23], v[44:47], v[12:15], a[20:23], v92, v89 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=0 k=1 a=v[44:47] b=v[12:15] sa=v92 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[84:87], v[44:47], v[16:19], a[84:87], v92, v89 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=1 k=1 a=v[44:47] b=v[16:19] sa=v92 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_and_b32 v48, v48, v114                                             ; Mask a tile=6 k=1 pair=0 in=v[48:51] with=v[114:117]
    v_and_b32 v49, v49, v115
    v_and_b32 v50, v50, v116                                             ; Mask a tile=6 k=1 pair=1 in=v[48:51] with=v[114:117]
    v_and_b32 v51, v51, v117
    v_and_b32 v93, v93, v118                                             ; Mask sa tile=6 k=1 pair=0 in=v93 with=v118
    ds_read_b128 v[72:75], v3 offset:24576                               ; LR a tile=12 k=1 iter=i+0 to=v[72:75]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[24:27], v[48:51], v[12:15], a[24:27], v93, v89 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=0 k=1 a=v[48:51] b=v[12:15] sa=v93 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_mfma_scale_f32_16x16x128_f8f6f4 a[88:91], v[48:51], v[16:19], a[88:91], v93, v89 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=1 k=1 a=v[48:51] b=v[16:19] sa=v93 sb=v89
    v_and_b32 v52, v52, v114                                             ; Mask a tile=7 k=1 pair=0 in=v[52:55] with=v[114:117]
    v_and_b32 v53, v53, v115
    v_and_b32 v54, v54, v116                                             ; Mask a tile=7 k=1 pair=1 in=v[52:55] with=v[114:117]
    v_and_b32 v55, v55, v117
    ds_read_b32 v96, v6 offset:1536                                      ; LR sa tile=12 k=1 iter=i+0 to=v96
    ds_read_b128 v[76:79], v3 offset:26624                               ; LR a tile=13 k=1 iter=i+0 to=v[76:79]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[28:31], v[52:55], v[12:15], a[28:31], v93, v89 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=0 k=1 a=v[52:55] b=v[12:15] sa=v93 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[92:95], v[52:55], v[16:19], a[92:95], v93, v89 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=1 k=1 a=v[52:55] b=v[16:19] sa=v93 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_and_b32 v56, v56, v114                                             ; Mask a tile=8 k=1 pair=0 in=v[56:59] with=v[114:117]
    v_and_b32 v57, v57, v115
    v_and_b32 v58, v58, v116                                             ; Mask a tile=8 k=1 pair=1 in=v[56:59] with=v[114:117]
    v_and_b32 v59, v59, v117
    v_and_b32 v94, v94, v118                                             ; Mask sa tile=8 k=1 pair=0 in=v94 with=v118
    ds_read_b128 v[80:83], v3 offset:28672                               ; LR a tile=14 k=1 iter=i+0 to=v[80:83]
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[32:35], v[56:59], v[12:15], a[32:35], v94, v89 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=0 k=1 a=v[56:59] b=v[12:15] sa=v94 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_mfma_scale_f32_16x16x128_f8f6f4 a[96:99], v[56:59], v[16:19], a[96:99], v94, v89 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=1 k=1 a=v[56:59] b=v[16:19] sa=v94 sb=v89
    v_and_b32 v60, v60, v114                                             ; Mask a tile=9 k=1 pair=0 in=v[60:63] with=v[114:117]
    v_and_b32 v61, v61, v115
    v_and_b32 v62, v62, v116                                             ; Mask a tile=9 k=1 pair=1 in=v[60:63] with=v[114:117]
    v_and_b32 v63, v63, v117
    ds_read_b32 v97, v6 offset:1792                                      ; LR sa tile=14 k=1 iter=i+0 to=v97
    ds_read_b128 v[84:87], v3 offset:30720                               ; LR a tile=15 k=1 iter=i+0 to=v[84:87]
    v_mfma_scale_f32_16x16x128_f8f6f4 a[36:39], v[60:63], v[12:15], a[36:39], v94, v89 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=0 k=1 a=v[60:63] b=v[12:15] sa=v94 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[100:103], v[60:63], v[16:19], a[100:103], v94, v89 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=1 k=1 a=v[60:63] b=v[16:19] sa=v94 sb=v89
    s_waitcnt lgkmcnt(7)                                                 ; Wait lds=7
    v_and_b32 v64, v64, v114                                             ; Mask a tile=10 k=1 pair=0 in=v[64:67] with=v[114:117]
    v_and_b32 v65, v65, v115
    v_and_b32 v66, v66, v116                                             ; Mask a tile=10 k=1 pair=1 in=v[64:67] with=v[114:117]
    v_and_b32 v67, v67, v117
    v_and_b32 v95, v95, v118                                             ; Mask sa tile=10 k=1 pair=0 in=v95 with=v118
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[40:43], v[64:67], v[12:15], a[40:43], v95, v89 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=0 k=1 a=v[64:67] b=v[12:15] sa=v95 sb=v89
    s_waitcnt lgkmcnt(6)                                                 ; Wait lds=6
    v_mfma_scale_f32_16x16x128_f8f6f4 a[104:107], v[64:67], v[16:19], a[104:107], v95, v89 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=1 k=1 a=v[64:67] b=v[16:19] sa=v95 sb=v89
    v_and_b32 v68, v68, v114                                             ; Mask a tile=11 k=1 pair=0 in=v[68:71] with=v[114:117]
    v_and_b32 v69, v69, v115
    v_and_b32 v70, v70, v116                                             ; Mask a tile=11 k=1 pair=1 in=v[68:71] with=v[114:117]
    v_and_b32 v71, v71, v117
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[44:47], v[68:71], v[12:15], a[44:47], v95, v89 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=0 k=1 a=v[68:71] b=v[12:15] sa=v95 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[108:111], v[68:71], v[16:19], a[108:111], v95, v89 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=1 k=1 a=v[68:71] b=v[16:19] sa=v95 sb=v89
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    v_and_b32 v72, v72, v114                                             ; Mask a tile=12 k=1 pair=0 in=v[72:75] with=v[114:117]
    v_and_b32 v73, v73, v115
    v_and_b32 v74, v74, v116                                             ; Mask a tile=12 k=1 pair=1 in=v[72:75] with=v[114:117]
    v_and_b32 v75, v75, v117
    v_and_b32 v96, v96, v118                                             ; Mask sa tile=12 k=1 pair=0 in=v96 with=v118
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[48:51], v[72:75], v[12:15], a[48:51], v96, v89 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=0 k=1 a=v[72:75] b=v[12:15] sa=v96 sb=v89
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_scale_f32_16x16x128_f8f6f4 a[112:115], v[72:75], v[16:19], a[112:115], v96, v89 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=1 k=1 a=v[72:75] b=v[16:19] sa=v96 sb=v89
    v_and_b32 v76, v76, v114                                             ; Mask a tile=13 k=1 pair=0 in=v[76:79] with=v[114:117]
    v_and_b32 v77, v77, v115
    v_and_b32 v78, v78, v116                                             ; Mask a tile=13 k=1 pair=1 in=v[76:79] with=v[114:117]
    v_and_b32 v79, v79, v117
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[52:55], v[76:79], v[12:15], a[52:55], v96, v89 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=0 k=1 a=v[76:79] b=v[12:15] sa=v96 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[116:119], v[76:79], v[16:19], a[116:119], v96, v89 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=1 k=1 a=v[76:79] b=v[16:19] sa=v96 sb=v89
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_and_b32 v80, v80, v114                                             ; Mask a tile=14 k=1 pair=0 in=v[80:83] with=v[114:117]
    v_and_b32 v81, v81, v115
    v_and_b32 v82, v82, v116                                             ; Mask a tile=14 k=1 pair=1 in=v[80:83] with=v[114:117]
    v_and_b32 v83, v83, v117
    v_and_b32 v97, v97, v118                                             ; Mask sa tile=14 k=1 pair=0 in=v97 with=v118
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[56:59], v[80:83], v[12:15], a[56:59], v97, v89 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=0 k=1 a=v[80:83] b=v[12:15] sa=v97 sb=v89
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[120:123], v[80:83], v[16:19], a[120:123], v97, v89 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=1 k=1 a=v[80:83] b=v[16:19] sa=v97 sb=v89
    v_and_b32 v84, v84, v114                                             ; Mask a tile=15 k=1 pair=0 in=v[84:87] with=v[114:117]
    v_and_b32 v85, v85, v115
    v_and_b32 v86, v86, v116                                             ; Mask a tile=15 k=1 pair=1 in=v[84:87] with=v[114:117]
    v_and_b32 v87, v87, v117
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[60:63], v[84:87], v[12:15], a[60:63], v97, v89 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=0 k=1 a=v[84:87] b=v[12:15] sa=v97 sb=v89
    v_mfma_scale_f32_16x16x128_f8f6f4 a[124:127], v[84:87], v[16:19], a[124:127], v97, v89 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=1 k=1 a=v[84:87] b=v[16:19] sa=v97 sb=v89
    s_waitcnt vmcnt(1)                                                   ; Wait vm=1
    v_and_b32 v32, v32, v114                                             ; Mask b tile=2 k=1 pair=0 in=v[32:35] with=v[114:117]
    v_and_b32 v33, v33, v115
    v_and_b32 v34, v34, v116                                             ; Mask b tile=2 k=1 pair=1 in=v[32:35] with=v[114:117]
    v_and_b32 v35, v35, v117
    v_and_b32 v91, v91, v118                                             ; Mask sb tile=2 k=1 pair=0 in=v91 with=v118
    s_waitcnt vmcnt(0)                                                   ; Wait vm=0
    s_nop 0
    v_mfma_scale_f32_16x16x128_f8f6f4 a[128:131], v[8:11], v[32:35], a[128:131], v88, v91 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=2 k=1 a=v[8:11] b=v[32:35] sa=v88 sb=v91
    v_and_b32 v36, v36, v114                                             ; Mask b tile=3 k=1 pair=0 in=v[36:39] with=v[114:117]
    v_and_b32 v37, v37, v115
    v_and_b32 v38, v38, v116                                             ; Mask b tile=3 k=1 pair=1 in=v[36:39] with=v[114:117]
    v_and_b32 v39, v39, v117
    s_nop 1
    v_mfma_scale_f32_16x16x128_f8f6f4 a[192:195], v[8:11], v[36:39], a[192:195], v88, v91 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=0 n=3 k=1 a=v[8:11] b=v[36:39] sa=v88 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[132:135], v[20:23], v[32:35], a[132:135], v88, v91 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=2 k=1 a=v[20:23] b=v[32:35] sa=v88 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[196:199], v[20:23], v[36:39], a[196:199], v88, v91 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=1 n=3 k=1 a=v[20:23] b=v[36:39] sa=v88 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[136:139], v[24:27], v[32:35], a[136:139], v90, v91 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=2 k=1 a=v[24:27] b=v[32:35] sa=v90 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[200:203], v[24:27], v[36:39], a[200:203], v90, v91 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=2 n=3 k=1 a=v[24:27] b=v[36:39] sa=v90 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[140:143], v[28:31], v[32:35], a[140:143], v90, v91 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=2 k=1 a=v[28:31] b=v[32:35] sa=v90 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[204:207], v[28:31], v[36:39], a[204:207], v90, v91 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=3 n=3 k=1 a=v[28:31] b=v[36:39] sa=v90 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[144:147], v[40:43], v[32:35], a[144:147], v92, v91 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=2 k=1 a=v[40:43] b=v[32:35] sa=v92 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[208:211], v[40:43], v[36:39], a[208:211], v92, v91 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=4 n=3 k=1 a=v[40:43] b=v[36:39] sa=v92 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[148:151], v[44:47], v[32:35], a[148:151], v92, v91 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=2 k=1 a=v[44:47] b=v[32:35] sa=v92 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[212:215], v[44:47], v[36:39], a[212:215], v92, v91 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=5 n=3 k=1 a=v[44:47] b=v[36:39] sa=v92 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[152:155], v[48:51], v[32:35], a[152:155], v93, v91 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=2 k=1 a=v[48:51] b=v[32:35] sa=v93 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[216:219], v[48:51], v[36:39], a[216:219], v93, v91 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=6 n=3 k=1 a=v[48:51] b=v[36:39] sa=v93 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[156:159], v[52:55], v[32:35], a[156:159], v93, v91 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=2 k=1 a=v[52:55] b=v[32:35] sa=v93 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[220:223], v[52:55], v[36:39], a[220:223], v93, v91 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=7 n=3 k=1 a=v[52:55] b=v[36:39] sa=v93 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[160:163], v[56:59], v[32:35], a[160:163], v94, v91 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=2 k=1 a=v[56:59] b=v[32:35] sa=v94 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[224:227], v[56:59], v[36:39], a[224:227], v94, v91 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=8 n=3 k=1 a=v[56:59] b=v[36:39] sa=v94 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[164:167], v[60:63], v[32:35], a[164:167], v94, v91 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=2 k=1 a=v[60:63] b=v[32:35] sa=v94 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[228:231], v[60:63], v[36:39], a[228:231], v94, v91 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=9 n=3 k=1 a=v[60:63] b=v[36:39] sa=v94 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[168:171], v[64:67], v[32:35], a[168:171], v95, v91 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=2 k=1 a=v[64:67] b=v[32:35] sa=v95 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[232:235], v[64:67], v[36:39], a[232:235], v95, v91 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=10 n=3 k=1 a=v[64:67] b=v[36:39] sa=v95 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[172:175], v[68:71], v[32:35], a[172:175], v95, v91 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=2 k=1 a=v[68:71] b=v[32:35] sa=v95 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[236:239], v[68:71], v[36:39], a[236:239], v95, v91 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=11 n=3 k=1 a=v[68:71] b=v[36:39] sa=v95 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[176:179], v[72:75], v[32:35], a[176:179], v96, v91 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=2 k=1 a=v[72:75] b=v[32:35] sa=v96 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[240:243], v[72:75], v[36:39], a[240:243], v96, v91 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=12 n=3 k=1 a=v[72:75] b=v[36:39] sa=v96 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[180:183], v[76:79], v[32:35], a[180:183], v96, v91 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=2 k=1 a=v[76:79] b=v[32:35] sa=v96 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[244:247], v[76:79], v[36:39], a[244:247], v96, v91 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=13 n=3 k=1 a=v[76:79] b=v[36:39] sa=v96 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[184:187], v[80:83], v[32:35], a[184:187], v97, v91 op_sel:[0,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=2 k=1 a=v[80:83] b=v[32:35] sa=v97 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[248:251], v[80:83], v[36:39], a[248:251], v97, v91 op_sel:[0,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=14 n=3 k=1 a=v[80:83] b=v[36:39] sa=v97 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[188:191], v[84:87], v[32:35], a[188:191], v97, v91 op_sel:[1,0,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=2 k=1 a=v[84:87] b=v[32:35] sa=v97 sb=v91
    v_mfma_scale_f32_16x16x128_f8f6f4 a[252:255], v[84:87], v[36:39], a[252:255], v97, v91 op_sel:[1,1,0] op_sel_hi:[1,0,0] cbsz:4 blgp:4 ; MFMA m=15 n=3 k=1 a=v[84:87] b=v[36:39] sa=v97 sb=v91
.Lmxfp4_256x256x256_p1.end:
    s_sub_u32 s26, s26, s2                                               ; how many of this wave's rows and columns lie within D
    s_cmp_le_i32 s26, 0
    s_cbranch_scc1 .Lmxfp4_256x256x256_p1.done
    s_min_u32 s26, s26, 256
    s_sub_u32 s27, s27, s12
    s_cmp_le_i32 s27, 0
    s_cbranch_scc1 .Lmxfp4_256x256x256_p1.done
    s_min_u32 s27, s27, 64
    s_lshl_b32 s1, s29, 1
    s_cbranch_scc1 .Lmxfp4_256x256x256_p1.store_with_c
    s_cmp_eq_u32 s28, 0x3f800000
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.store_scaled
    s_cmp_eq_u32 s26, 256
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.store_scaled
    s_cmp_eq_u32 s27, 64
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.store_scaled
    v_mbcnt_lo_u32_b32 v12, -1, 0
    v_mbcnt_hi_u32_b32 v12, -1, v12
    v_lshrrev_b32 v13, 5, v12
    v_and_b32 v12, 16, v12
    v_lshl_add_u32 v12, v13, 3, v12
    s_mul_i32 s1, s12, s31
    s_mul_hi_u32 s3, s12, s31
    s_add_u32 s4, s34, s1
    s_addc_u32 s5, s35, s3
    s_mul_i32 s1, s0, s38
    s_mul_hi_u32 s3, s0, s38
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, s3
    s_mul_i32 s7, s0, s39
    s_add_u32 s5, s5, s7
    s_mov_b32 s7, 0x20000
    s_mul_i32 s3, s2, 2
    s_mul_hi_u32 s8, s2, 2
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, s8
    s_mul_i32 s1, s31, 16
    s_mov_b32 s6, s1
    v_mbcnt_lo_u32_b32 v13, -1, 0
    v_mbcnt_hi_u32_b32 v13, -1, v13
    v_and_b32 v13, 15, v13
    v_mul_lo_u32 v13, v13, s31
    v_lshl_add_u32 v13, v12, 1, v13
    v_accvgpr_read_b32 v0, a0
    v_accvgpr_read_b32 v1, a1
    v_accvgpr_read_b32 v2, a2
    v_accvgpr_read_b32 v3, a3
    v_accvgpr_read_b32 v4, a4
    v_accvgpr_read_b32 v5, a5
    v_accvgpr_read_b32 v6, a6
    v_accvgpr_read_b32 v7, a7
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a8
    v_accvgpr_read_b32 v1, a9
    v_accvgpr_read_b32 v2, a10
    v_accvgpr_read_b32 v3, a11
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a12
    v_accvgpr_read_b32 v5, a13
    v_accvgpr_read_b32 v6, a14
    v_accvgpr_read_b32 v7, a15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a16
    v_accvgpr_read_b32 v1, a17
    v_accvgpr_read_b32 v2, a18
    v_accvgpr_read_b32 v3, a19
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a20
    v_accvgpr_read_b32 v5, a21
    v_accvgpr_read_b32 v6, a22
    v_accvgpr_read_b32 v7, a23
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a24
    v_accvgpr_read_b32 v1, a25
    v_accvgpr_read_b32 v2, a26
    v_accvgpr_read_b32 v3, a27
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a28
    v_accvgpr_read_b32 v5, a29
    v_accvgpr_read_b32 v6, a30
    v_accvgpr_read_b32 v7, a31
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a32
    v_accvgpr_read_b32 v1, a33
    v_accvgpr_read_b32 v2, a34
    v_accvgpr_read_b32 v3, a35
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a36
    v_accvgpr_read_b32 v5, a37
    v_accvgpr_read_b32 v6, a38
    v_accvgpr_read_b32 v7, a39
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a40
    v_accvgpr_read_b32 v1, a41
    v_accvgpr_read_b32 v2, a42
    v_accvgpr_read_b32 v3, a43
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a44
    v_accvgpr_read_b32 v5, a45
    v_accvgpr_read_b32 v6, a46
    v_accvgpr_read_b32 v7, a47
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a48
    v_accvgpr_read_b32 v1, a49
    v_accvgpr_read_b32 v2, a50
    v_accvgpr_read_b32 v3, a51
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a52
    v_accvgpr_read_b32 v5, a53
    v_accvgpr_read_b32 v6, a54
    v_accvgpr_read_b32 v7, a55
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a56
    v_accvgpr_read_b32 v1, a57
    v_accvgpr_read_b32 v2, a58
    v_accvgpr_read_b32 v3, a59
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a60
    v_accvgpr_read_b32 v5, a61
    v_accvgpr_read_b32 v6, a62
    v_accvgpr_read_b32 v7, a63
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a64
    v_accvgpr_read_b32 v1, a65
    v_accvgpr_read_b32 v2, a66
    v_accvgpr_read_b32 v3, a67
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:448
    v_accvgpr_read_b32 v4, a68
    v_accvgpr_read_b32 v5, a69
    v_accvgpr_read_b32 v6, a70
    v_accvgpr_read_b32 v7, a71
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a72
    v_accvgpr_read_b32 v1, a73
    v_accvgpr_read_b32 v2, a74
    v_accvgpr_read_b32 v3, a75
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a76
    v_accvgpr_read_b32 v5, a77
    v_accvgpr_read_b32 v6, a78
    v_accvgpr_read_b32 v7, a79
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a80
    v_accvgpr_read_b32 v1, a81
    v_accvgpr_read_b32 v2, a82
    v_accvgpr_read_b32 v3, a83
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a84
    v_accvgpr_read_b32 v5, a85
    v_accvgpr_read_b32 v6, a86
    v_accvgpr_read_b32 v7, a87
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a88
    v_accvgpr_read_b32 v1, a89
    v_accvgpr_read_b32 v2, a90
    v_accvgpr_read_b32 v3, a91
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a92
    v_accvgpr_read_b32 v5, a93
    v_accvgpr_read_b32 v6, a94
    v_accvgpr_read_b32 v7, a95
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a96
    v_accvgpr_read_b32 v1, a97
    v_accvgpr_read_b32 v2, a98
    v_accvgpr_read_b32 v3, a99
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a100
    v_accvgpr_read_b32 v5, a101
    v_accvgpr_read_b32 v6, a102
    v_accvgpr_read_b32 v7, a103
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a104
    v_accvgpr_read_b32 v1, a105
    v_accvgpr_read_b32 v2, a106
    v_accvgpr_read_b32 v3, a107
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a108
    v_accvgpr_read_b32 v5, a109
    v_accvgpr_read_b32 v6, a110
    v_accvgpr_read_b32 v7, a111
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a112
    v_accvgpr_read_b32 v1, a113
    v_accvgpr_read_b32 v2, a114
    v_accvgpr_read_b32 v3, a115
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a116
    v_accvgpr_read_b32 v5, a117
    v_accvgpr_read_b32 v6, a118
    v_accvgpr_read_b32 v7, a119
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a120
    v_accvgpr_read_b32 v1, a121
    v_accvgpr_read_b32 v2, a122
    v_accvgpr_read_b32 v3, a123
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a124
    v_accvgpr_read_b32 v5, a125
    v_accvgpr_read_b32 v6, a126
    v_accvgpr_read_b32 v7, a127
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a128
    v_accvgpr_read_b32 v1, a129
    v_accvgpr_read_b32 v2, a130
    v_accvgpr_read_b32 v3, a131
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:448
    v_accvgpr_read_b32 v4, a132
    v_accvgpr_read_b32 v5, a133
    v_accvgpr_read_b32 v6, a134
    v_accvgpr_read_b32 v7, a135
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a136
    v_accvgpr_read_b32 v1, a137
    v_accvgpr_read_b32 v2, a138
    v_accvgpr_read_b32 v3, a139
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a140
    v_accvgpr_read_b32 v5, a141
    v_accvgpr_read_b32 v6, a142
    v_accvgpr_read_b32 v7, a143
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a144
    v_accvgpr_read_b32 v1, a145
    v_accvgpr_read_b32 v2, a146
    v_accvgpr_read_b32 v3, a147
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a148
    v_accvgpr_read_b32 v5, a149
    v_accvgpr_read_b32 v6, a150
    v_accvgpr_read_b32 v7, a151
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a152
    v_accvgpr_read_b32 v1, a153
    v_accvgpr_read_b32 v2, a154
    v_accvgpr_read_b32 v3, a155
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a156
    v_accvgpr_read_b32 v5, a157
    v_accvgpr_read_b32 v6, a158
    v_accvgpr_read_b32 v7, a159
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a160
    v_accvgpr_read_b32 v1, a161
    v_accvgpr_read_b32 v2, a162
    v_accvgpr_read_b32 v3, a163
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a164
    v_accvgpr_read_b32 v5, a165
    v_accvgpr_read_b32 v6, a166
    v_accvgpr_read_b32 v7, a167
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a168
    v_accvgpr_read_b32 v1, a169
    v_accvgpr_read_b32 v2, a170
    v_accvgpr_read_b32 v3, a171
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a172
    v_accvgpr_read_b32 v5, a173
    v_accvgpr_read_b32 v6, a174
    v_accvgpr_read_b32 v7, a175
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a176
    v_accvgpr_read_b32 v1, a177
    v_accvgpr_read_b32 v2, a178
    v_accvgpr_read_b32 v3, a179
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a180
    v_accvgpr_read_b32 v5, a181
    v_accvgpr_read_b32 v6, a182
    v_accvgpr_read_b32 v7, a183
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a184
    v_accvgpr_read_b32 v1, a185
    v_accvgpr_read_b32 v2, a186
    v_accvgpr_read_b32 v3, a187
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a188
    v_accvgpr_read_b32 v5, a189
    v_accvgpr_read_b32 v6, a190
    v_accvgpr_read_b32 v7, a191
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a192
    v_accvgpr_read_b32 v1, a193
    v_accvgpr_read_b32 v2, a194
    v_accvgpr_read_b32 v3, a195
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:448
    v_accvgpr_read_b32 v4, a196
    v_accvgpr_read_b32 v5, a197
    v_accvgpr_read_b32 v6, a198
    v_accvgpr_read_b32 v7, a199
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a200
    v_accvgpr_read_b32 v1, a201
    v_accvgpr_read_b32 v2, a202
    v_accvgpr_read_b32 v3, a203
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a204
    v_accvgpr_read_b32 v5, a205
    v_accvgpr_read_b32 v6, a206
    v_accvgpr_read_b32 v7, a207
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a208
    v_accvgpr_read_b32 v1, a209
    v_accvgpr_read_b32 v2, a210
    v_accvgpr_read_b32 v3, a211
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a212
    v_accvgpr_read_b32 v5, a213
    v_accvgpr_read_b32 v6, a214
    v_accvgpr_read_b32 v7, a215
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a216
    v_accvgpr_read_b32 v1, a217
    v_accvgpr_read_b32 v2, a218
    v_accvgpr_read_b32 v3, a219
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a220
    v_accvgpr_read_b32 v5, a221
    v_accvgpr_read_b32 v6, a222
    v_accvgpr_read_b32 v7, a223
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a224
    v_accvgpr_read_b32 v1, a225
    v_accvgpr_read_b32 v2, a226
    v_accvgpr_read_b32 v3, a227
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a228
    v_accvgpr_read_b32 v5, a229
    v_accvgpr_read_b32 v6, a230
    v_accvgpr_read_b32 v7, a231
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a232
    v_accvgpr_read_b32 v1, a233
    v_accvgpr_read_b32 v2, a234
    v_accvgpr_read_b32 v3, a235
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a236
    v_accvgpr_read_b32 v5, a237
    v_accvgpr_read_b32 v6, a238
    v_accvgpr_read_b32 v7, a239
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a240
    v_accvgpr_read_b32 v1, a241
    v_accvgpr_read_b32 v2, a242
    v_accvgpr_read_b32 v3, a243
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a244
    v_accvgpr_read_b32 v5, a245
    v_accvgpr_read_b32 v6, a246
    v_accvgpr_read_b32 v7, a247
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a248
    v_accvgpr_read_b32 v1, a249
    v_accvgpr_read_b32 v2, a250
    v_accvgpr_read_b32 v3, a251
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a252
    v_accvgpr_read_b32 v5, a253
    v_accvgpr_read_b32 v6, a254
    v_accvgpr_read_b32 v7, a255
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    s_nop 0
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    buffer_store_dwordx4 v[8:11], v13, s[4:7], 0 offen offset:448
    s_endpgm
.Lmxfp4_256x256x256_p1.store_scaled:
    v_mbcnt_lo_u32_b32 v12, -1, 0
    v_mbcnt_hi_u32_b32 v12, -1, v12
    v_lshrrev_b32 v13, 5, v12
    v_and_b32 v12, 16, v12
    v_lshl_add_u32 v12, v13, 3, v12
    s_and_b32 s1, s26, -8
    v_mov_b32 v13, -4096
    s_mul_i32 s3, s12, s31
    s_mul_hi_u32 s8, s12, s31
    s_add_u32 s4, s34, s3
    s_addc_u32 s5, s35, s8
    s_mul_i32 s3, s0, s38
    s_mul_hi_u32 s8, s0, s38
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, s8
    s_mul_i32 s7, s0, s39
    s_add_u32 s5, s5, s7
    s_mov_b32 s7, 0x20000
    s_mul_i32 s8, s2, 2
    s_mul_hi_u32 s9, s2, 2
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, s9
    s_mul_i32 s3, s31, 16
    v_mbcnt_lo_u32_b32 v14, -1, 0
    v_mbcnt_hi_u32_b32 v14, -1, v14
    v_and_b32 v14, 15, v14
    v_mul_lo_u32 v14, v14, s31
    v_lshl_add_u32 v14, v12, 1, v14
    v_accvgpr_read_b32 v0, a0
    v_accvgpr_read_b32 v1, a1
    v_accvgpr_read_b32 v2, a2
    v_accvgpr_read_b32 v3, a3
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_accvgpr_read_b32 v4, a4
    v_accvgpr_read_b32 v5, a5
    v_accvgpr_read_b32 v6, a6
    v_accvgpr_read_b32 v7, a7
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 0, v12
    v_cmp_gt_u32 vcc, s1, v15
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a8
    v_accvgpr_read_b32 v1, a9
    v_accvgpr_read_b32 v2, a10
    v_accvgpr_read_b32 v3, a11
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a12
    v_accvgpr_read_b32 v5, a13
    v_accvgpr_read_b32 v6, a14
    v_accvgpr_read_b32 v7, a15
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 32, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a16
    v_accvgpr_read_b32 v1, a17
    v_accvgpr_read_b32 v2, a18
    v_accvgpr_read_b32 v3, a19
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a20
    v_accvgpr_read_b32 v5, a21
    v_accvgpr_read_b32 v6, a22
    v_accvgpr_read_b32 v7, a23
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 64, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a24
    v_accvgpr_read_b32 v1, a25
    v_accvgpr_read_b32 v2, a26
    v_accvgpr_read_b32 v3, a27
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a28
    v_accvgpr_read_b32 v5, a29
    v_accvgpr_read_b32 v6, a30
    v_accvgpr_read_b32 v7, a31
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 96, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a32
    v_accvgpr_read_b32 v1, a33
    v_accvgpr_read_b32 v2, a34
    v_accvgpr_read_b32 v3, a35
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a36
    v_accvgpr_read_b32 v5, a37
    v_accvgpr_read_b32 v6, a38
    v_accvgpr_read_b32 v7, a39
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 128, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a40
    v_accvgpr_read_b32 v1, a41
    v_accvgpr_read_b32 v2, a42
    v_accvgpr_read_b32 v3, a43
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a44
    v_accvgpr_read_b32 v5, a45
    v_accvgpr_read_b32 v6, a46
    v_accvgpr_read_b32 v7, a47
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 160, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a48
    v_accvgpr_read_b32 v1, a49
    v_accvgpr_read_b32 v2, a50
    v_accvgpr_read_b32 v3, a51
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a52
    v_accvgpr_read_b32 v5, a53
    v_accvgpr_read_b32 v6, a54
    v_accvgpr_read_b32 v7, a55
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 192, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a56
    v_accvgpr_read_b32 v1, a57
    v_accvgpr_read_b32 v2, a58
    v_accvgpr_read_b32 v3, a59
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a60
    v_accvgpr_read_b32 v5, a61
    v_accvgpr_read_b32 v6, a62
    v_accvgpr_read_b32 v7, a63
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 224, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a64
    v_accvgpr_read_b32 v1, a65
    v_accvgpr_read_b32 v2, a66
    v_accvgpr_read_b32 v3, a67
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:448
    v_accvgpr_read_b32 v4, a68
    v_accvgpr_read_b32 v5, a69
    v_accvgpr_read_b32 v6, a70
    v_accvgpr_read_b32 v7, a71
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 0, v12
    v_cmp_gt_u32 vcc, s1, v15
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a72
    v_accvgpr_read_b32 v1, a73
    v_accvgpr_read_b32 v2, a74
    v_accvgpr_read_b32 v3, a75
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a76
    v_accvgpr_read_b32 v5, a77
    v_accvgpr_read_b32 v6, a78
    v_accvgpr_read_b32 v7, a79
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 32, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a80
    v_accvgpr_read_b32 v1, a81
    v_accvgpr_read_b32 v2, a82
    v_accvgpr_read_b32 v3, a83
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a84
    v_accvgpr_read_b32 v5, a85
    v_accvgpr_read_b32 v6, a86
    v_accvgpr_read_b32 v7, a87
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 64, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a88
    v_accvgpr_read_b32 v1, a89
    v_accvgpr_read_b32 v2, a90
    v_accvgpr_read_b32 v3, a91
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a92
    v_accvgpr_read_b32 v5, a93
    v_accvgpr_read_b32 v6, a94
    v_accvgpr_read_b32 v7, a95
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 96, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a96
    v_accvgpr_read_b32 v1, a97
    v_accvgpr_read_b32 v2, a98
    v_accvgpr_read_b32 v3, a99
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a100
    v_accvgpr_read_b32 v5, a101
    v_accvgpr_read_b32 v6, a102
    v_accvgpr_read_b32 v7, a103
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 128, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a104
    v_accvgpr_read_b32 v1, a105
    v_accvgpr_read_b32 v2, a106
    v_accvgpr_read_b32 v3, a107
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a108
    v_accvgpr_read_b32 v5, a109
    v_accvgpr_read_b32 v6, a110
    v_accvgpr_read_b32 v7, a111
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 160, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a112
    v_accvgpr_read_b32 v1, a113
    v_accvgpr_read_b32 v2, a114
    v_accvgpr_read_b32 v3, a115
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a116
    v_accvgpr_read_b32 v5, a117
    v_accvgpr_read_b32 v6, a118
    v_accvgpr_read_b32 v7, a119
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 192, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a120
    v_accvgpr_read_b32 v1, a121
    v_accvgpr_read_b32 v2, a122
    v_accvgpr_read_b32 v3, a123
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a124
    v_accvgpr_read_b32 v5, a125
    v_accvgpr_read_b32 v6, a126
    v_accvgpr_read_b32 v7, a127
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 224, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a128
    v_accvgpr_read_b32 v1, a129
    v_accvgpr_read_b32 v2, a130
    v_accvgpr_read_b32 v3, a131
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:448
    v_accvgpr_read_b32 v4, a132
    v_accvgpr_read_b32 v5, a133
    v_accvgpr_read_b32 v6, a134
    v_accvgpr_read_b32 v7, a135
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 0, v12
    v_cmp_gt_u32 vcc, s1, v15
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a136
    v_accvgpr_read_b32 v1, a137
    v_accvgpr_read_b32 v2, a138
    v_accvgpr_read_b32 v3, a139
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a140
    v_accvgpr_read_b32 v5, a141
    v_accvgpr_read_b32 v6, a142
    v_accvgpr_read_b32 v7, a143
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 32, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a144
    v_accvgpr_read_b32 v1, a145
    v_accvgpr_read_b32 v2, a146
    v_accvgpr_read_b32 v3, a147
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a148
    v_accvgpr_read_b32 v5, a149
    v_accvgpr_read_b32 v6, a150
    v_accvgpr_read_b32 v7, a151
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 64, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a152
    v_accvgpr_read_b32 v1, a153
    v_accvgpr_read_b32 v2, a154
    v_accvgpr_read_b32 v3, a155
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a156
    v_accvgpr_read_b32 v5, a157
    v_accvgpr_read_b32 v6, a158
    v_accvgpr_read_b32 v7, a159
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 96, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a160
    v_accvgpr_read_b32 v1, a161
    v_accvgpr_read_b32 v2, a162
    v_accvgpr_read_b32 v3, a163
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a164
    v_accvgpr_read_b32 v5, a165
    v_accvgpr_read_b32 v6, a166
    v_accvgpr_read_b32 v7, a167
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 128, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a168
    v_accvgpr_read_b32 v1, a169
    v_accvgpr_read_b32 v2, a170
    v_accvgpr_read_b32 v3, a171
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a172
    v_accvgpr_read_b32 v5, a173
    v_accvgpr_read_b32 v6, a174
    v_accvgpr_read_b32 v7, a175
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 160, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a176
    v_accvgpr_read_b32 v1, a177
    v_accvgpr_read_b32 v2, a178
    v_accvgpr_read_b32 v3, a179
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a180
    v_accvgpr_read_b32 v5, a181
    v_accvgpr_read_b32 v6, a182
    v_accvgpr_read_b32 v7, a183
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 192, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a184
    v_accvgpr_read_b32 v1, a185
    v_accvgpr_read_b32 v2, a186
    v_accvgpr_read_b32 v3, a187
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a188
    v_accvgpr_read_b32 v5, a189
    v_accvgpr_read_b32 v6, a190
    v_accvgpr_read_b32 v7, a191
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 224, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a192
    v_accvgpr_read_b32 v1, a193
    v_accvgpr_read_b32 v2, a194
    v_accvgpr_read_b32 v3, a195
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:448
    v_accvgpr_read_b32 v4, a196
    v_accvgpr_read_b32 v5, a197
    v_accvgpr_read_b32 v6, a198
    v_accvgpr_read_b32 v7, a199
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 0, v12
    v_cmp_gt_u32 vcc, s1, v15
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a200
    v_accvgpr_read_b32 v1, a201
    v_accvgpr_read_b32 v2, a202
    v_accvgpr_read_b32 v3, a203
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a204
    v_accvgpr_read_b32 v5, a205
    v_accvgpr_read_b32 v6, a206
    v_accvgpr_read_b32 v7, a207
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 32, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a208
    v_accvgpr_read_b32 v1, a209
    v_accvgpr_read_b32 v2, a210
    v_accvgpr_read_b32 v3, a211
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a212
    v_accvgpr_read_b32 v5, a213
    v_accvgpr_read_b32 v6, a214
    v_accvgpr_read_b32 v7, a215
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 64, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a216
    v_accvgpr_read_b32 v1, a217
    v_accvgpr_read_b32 v2, a218
    v_accvgpr_read_b32 v3, a219
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a220
    v_accvgpr_read_b32 v5, a221
    v_accvgpr_read_b32 v6, a222
    v_accvgpr_read_b32 v7, a223
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 96, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a224
    v_accvgpr_read_b32 v1, a225
    v_accvgpr_read_b32 v2, a226
    v_accvgpr_read_b32 v3, a227
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a228
    v_accvgpr_read_b32 v5, a229
    v_accvgpr_read_b32 v6, a230
    v_accvgpr_read_b32 v7, a231
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 128, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a232
    v_accvgpr_read_b32 v1, a233
    v_accvgpr_read_b32 v2, a234
    v_accvgpr_read_b32 v3, a235
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a236
    v_accvgpr_read_b32 v5, a237
    v_accvgpr_read_b32 v6, a238
    v_accvgpr_read_b32 v7, a239
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 160, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a240
    v_accvgpr_read_b32 v1, a241
    v_accvgpr_read_b32 v2, a242
    v_accvgpr_read_b32 v3, a243
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a244
    v_accvgpr_read_b32 v5, a245
    v_accvgpr_read_b32 v6, a246
    v_accvgpr_read_b32 v7, a247
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 192, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a248
    v_accvgpr_read_b32 v1, a249
    v_accvgpr_read_b32 v2, a250
    v_accvgpr_read_b32 v3, a251
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a252
    v_accvgpr_read_b32 v5, a253
    v_accvgpr_read_b32 v6, a254
    v_accvgpr_read_b32 v7, a255
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v15, 224, v12
    v_cmp_gt_u32 vcc, s1, v15
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    s_nop 0
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v15, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v15, s[4:7], 0 offen offset:448
    s_branch .Lmxfp4_256x256x256_p1.remainder
.Lmxfp4_256x256x256_p1.store_with_c:
    v_mbcnt_lo_u32_b32 v12, -1, 0
    v_mbcnt_hi_u32_b32 v12, -1, v12
    v_lshrrev_b32 v13, 5, v12
    v_and_b32 v12, 16, v12
    v_lshl_add_u32 v12, v13, 3, v12
    s_and_b32 s1, s26, -8
    v_mov_b32 v13, -4096
    s_mul_i32 s3, s12, s31
    s_mul_hi_u32 s8, s12, s31
    s_add_u32 s4, s34, s3
    s_addc_u32 s5, s35, s8
    s_mul_i32 s3, s0, s38
    s_mul_hi_u32 s8, s0, s38
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, s8
    s_mul_i32 s7, s0, s39
    s_add_u32 s5, s5, s7
    s_mov_b32 s7, 0x20000
    s_mul_i32 s8, s2, 2
    s_mul_hi_u32 s9, s2, 2
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, s9
    s_mul_i32 s3, s31, 16
    v_mbcnt_lo_u32_b32 v14, -1, 0
    v_mbcnt_hi_u32_b32 v14, -1, v14
    v_and_b32 v14, 15, v14
    v_mul_lo_u32 v14, v14, s31
    v_lshl_add_u32 v14, v12, 1, v14
    s_mul_i32 s13, s12, s30
    s_mul_hi_u32 s14, s12, s30
    s_add_u32 s8, s32, s13
    s_addc_u32 s9, s33, s14
    s_mul_i32 s13, s0, s36
    s_mul_hi_u32 s14, s0, s36
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, s14
    s_mul_i32 s11, s0, s37
    s_add_u32 s9, s9, s11
    s_mov_b32 s11, 0x20000
    s_mul_i32 s14, s2, 2
    s_mul_hi_u32 s15, s2, 2
    s_add_u32 s8, s8, s14
    s_addc_u32 s9, s9, s15
    s_mul_i32 s13, s30, 16
    v_mbcnt_lo_u32_b32 v15, -1, 0
    v_mbcnt_hi_u32_b32 v15, -1, v15
    v_and_b32 v15, 15, v15
    v_mul_lo_u32 v15, v15, s30
    v_lshl_add_u32 v15, v12, 1, v15
    v_add_u32 v16, 0, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_sub_u32 s10, s27, 0
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[20:23], v16, s[8:11], 0 offen
    v_add_u32 v16, 32, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[24:27], v16, s[8:11], 0 offen offset:64
    v_add_u32 v16, 64, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[28:31], v16, s[8:11], 0 offen offset:128
    v_add_u32 v16, 96, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[32:35], v16, s[8:11], 0 offen offset:192
    v_add_u32 v16, 128, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[36:39], v16, s[8:11], 0 offen offset:256
    v_add_u32 v16, 160, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[40:43], v16, s[8:11], 0 offen offset:320
    v_add_u32 v16, 192, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[44:47], v16, s[8:11], 0 offen offset:384
    v_add_u32 v16, 224, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[48:51], v16, s[8:11], 0 offen offset:448
    v_add_u32 v16, 0, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 16
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[52:55], v16, s[8:11], 0 offen
    v_add_u32 v16, 32, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[56:59], v16, s[8:11], 0 offen offset:64
    v_add_u32 v16, 64, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[60:63], v16, s[8:11], 0 offen offset:128
    v_add_u32 v16, 96, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[64:67], v16, s[8:11], 0 offen offset:192
    v_add_u32 v16, 128, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[68:71], v16, s[8:11], 0 offen offset:256
    v_add_u32 v16, 160, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[72:75], v16, s[8:11], 0 offen offset:320
    v_add_u32 v16, 192, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[76:79], v16, s[8:11], 0 offen offset:384
    v_add_u32 v16, 224, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[80:83], v16, s[8:11], 0 offen offset:448
    v_accvgpr_read_b32 v0, a0
    v_accvgpr_read_b32 v1, a1
    v_accvgpr_read_b32 v2, a2
    v_accvgpr_read_b32 v3, a3
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_accvgpr_read_b32 v4, a4
    v_accvgpr_read_b32 v5, a5
    v_accvgpr_read_b32 v6, a6
    v_accvgpr_read_b32 v7, a7
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(15)
    v_permlane16_swap_b32 v20, v22
    v_permlane16_swap_b32 v21, v23
    v_lshlrev_b32 v16, 16, v20
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v20
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v21
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v21
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v22
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v22
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v23
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v23
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 0, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 32
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[20:23], v16, s[8:11], 0 offen
    v_add_u32 v16, 0, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a8
    v_accvgpr_read_b32 v1, a9
    v_accvgpr_read_b32 v2, a10
    v_accvgpr_read_b32 v3, a11
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a12
    v_accvgpr_read_b32 v5, a13
    v_accvgpr_read_b32 v6, a14
    v_accvgpr_read_b32 v7, a15
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(16)
    v_permlane16_swap_b32 v24, v26
    v_permlane16_swap_b32 v25, v27
    v_lshlrev_b32 v16, 16, v24
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v24
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v25
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v25
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v26
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v26
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v27
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v27
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 32, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[24:27], v16, s[8:11], 0 offen offset:64
    v_add_u32 v16, 32, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a16
    v_accvgpr_read_b32 v1, a17
    v_accvgpr_read_b32 v2, a18
    v_accvgpr_read_b32 v3, a19
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a20
    v_accvgpr_read_b32 v5, a21
    v_accvgpr_read_b32 v6, a22
    v_accvgpr_read_b32 v7, a23
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(17)
    v_permlane16_swap_b32 v28, v30
    v_permlane16_swap_b32 v29, v31
    v_lshlrev_b32 v16, 16, v28
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v28
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v29
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v29
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v30
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v30
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v31
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v31
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 64, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[28:31], v16, s[8:11], 0 offen offset:128
    v_add_u32 v16, 64, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a24
    v_accvgpr_read_b32 v1, a25
    v_accvgpr_read_b32 v2, a26
    v_accvgpr_read_b32 v3, a27
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a28
    v_accvgpr_read_b32 v5, a29
    v_accvgpr_read_b32 v6, a30
    v_accvgpr_read_b32 v7, a31
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(18)
    v_permlane16_swap_b32 v32, v34
    v_permlane16_swap_b32 v33, v35
    v_lshlrev_b32 v16, 16, v32
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v32
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v33
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v33
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v34
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v34
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v35
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v35
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 96, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[32:35], v16, s[8:11], 0 offen offset:192
    v_add_u32 v16, 96, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a32
    v_accvgpr_read_b32 v1, a33
    v_accvgpr_read_b32 v2, a34
    v_accvgpr_read_b32 v3, a35
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a36
    v_accvgpr_read_b32 v5, a37
    v_accvgpr_read_b32 v6, a38
    v_accvgpr_read_b32 v7, a39
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(19)
    v_permlane16_swap_b32 v36, v38
    v_permlane16_swap_b32 v37, v39
    v_lshlrev_b32 v16, 16, v36
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v36
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v37
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v37
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v38
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v38
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v39
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v39
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 128, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[36:39], v16, s[8:11], 0 offen offset:256
    v_add_u32 v16, 128, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a40
    v_accvgpr_read_b32 v1, a41
    v_accvgpr_read_b32 v2, a42
    v_accvgpr_read_b32 v3, a43
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a44
    v_accvgpr_read_b32 v5, a45
    v_accvgpr_read_b32 v6, a46
    v_accvgpr_read_b32 v7, a47
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(20)
    v_permlane16_swap_b32 v40, v42
    v_permlane16_swap_b32 v41, v43
    v_lshlrev_b32 v16, 16, v40
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v40
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v41
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v41
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v42
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v42
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v43
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v43
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 160, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[40:43], v16, s[8:11], 0 offen offset:320
    v_add_u32 v16, 160, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a48
    v_accvgpr_read_b32 v1, a49
    v_accvgpr_read_b32 v2, a50
    v_accvgpr_read_b32 v3, a51
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a52
    v_accvgpr_read_b32 v5, a53
    v_accvgpr_read_b32 v6, a54
    v_accvgpr_read_b32 v7, a55
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(21)
    v_permlane16_swap_b32 v44, v46
    v_permlane16_swap_b32 v45, v47
    v_lshlrev_b32 v16, 16, v44
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v44
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v45
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v45
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v46
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v46
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v47
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v47
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 192, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[44:47], v16, s[8:11], 0 offen offset:384
    v_add_u32 v16, 192, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a56
    v_accvgpr_read_b32 v1, a57
    v_accvgpr_read_b32 v2, a58
    v_accvgpr_read_b32 v3, a59
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a60
    v_accvgpr_read_b32 v5, a61
    v_accvgpr_read_b32 v6, a62
    v_accvgpr_read_b32 v7, a63
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(22)
    v_permlane16_swap_b32 v48, v50
    v_permlane16_swap_b32 v49, v51
    v_lshlrev_b32 v16, 16, v48
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v48
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v49
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v49
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v50
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v50
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v51
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v51
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 224, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[48:51], v16, s[8:11], 0 offen offset:448
    v_add_u32 v16, 224, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a64
    v_accvgpr_read_b32 v1, a65
    v_accvgpr_read_b32 v2, a66
    v_accvgpr_read_b32 v3, a67
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:448
    v_accvgpr_read_b32 v4, a68
    v_accvgpr_read_b32 v5, a69
    v_accvgpr_read_b32 v6, a70
    v_accvgpr_read_b32 v7, a71
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(23)
    v_permlane16_swap_b32 v52, v54
    v_permlane16_swap_b32 v53, v55
    v_lshlrev_b32 v16, 16, v52
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v52
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v53
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v53
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v54
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v54
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v55
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v55
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 0, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 48
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[52:55], v16, s[8:11], 0 offen
    v_add_u32 v16, 0, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a72
    v_accvgpr_read_b32 v1, a73
    v_accvgpr_read_b32 v2, a74
    v_accvgpr_read_b32 v3, a75
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a76
    v_accvgpr_read_b32 v5, a77
    v_accvgpr_read_b32 v6, a78
    v_accvgpr_read_b32 v7, a79
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(24)
    v_permlane16_swap_b32 v56, v58
    v_permlane16_swap_b32 v57, v59
    v_lshlrev_b32 v16, 16, v56
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v56
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v57
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v57
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v58
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v58
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v59
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v59
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 32, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[56:59], v16, s[8:11], 0 offen offset:64
    v_add_u32 v16, 32, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a80
    v_accvgpr_read_b32 v1, a81
    v_accvgpr_read_b32 v2, a82
    v_accvgpr_read_b32 v3, a83
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a84
    v_accvgpr_read_b32 v5, a85
    v_accvgpr_read_b32 v6, a86
    v_accvgpr_read_b32 v7, a87
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(25)
    v_permlane16_swap_b32 v60, v62
    v_permlane16_swap_b32 v61, v63
    v_lshlrev_b32 v16, 16, v60
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v60
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v61
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v61
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v62
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v62
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v63
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v63
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 64, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[60:63], v16, s[8:11], 0 offen offset:128
    v_add_u32 v16, 64, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a88
    v_accvgpr_read_b32 v1, a89
    v_accvgpr_read_b32 v2, a90
    v_accvgpr_read_b32 v3, a91
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a92
    v_accvgpr_read_b32 v5, a93
    v_accvgpr_read_b32 v6, a94
    v_accvgpr_read_b32 v7, a95
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(26)
    v_permlane16_swap_b32 v64, v66
    v_permlane16_swap_b32 v65, v67
    v_lshlrev_b32 v16, 16, v64
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v64
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v65
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v65
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v66
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v66
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v67
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v67
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 96, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[64:67], v16, s[8:11], 0 offen offset:192
    v_add_u32 v16, 96, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a96
    v_accvgpr_read_b32 v1, a97
    v_accvgpr_read_b32 v2, a98
    v_accvgpr_read_b32 v3, a99
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a100
    v_accvgpr_read_b32 v5, a101
    v_accvgpr_read_b32 v6, a102
    v_accvgpr_read_b32 v7, a103
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(27)
    v_permlane16_swap_b32 v68, v70
    v_permlane16_swap_b32 v69, v71
    v_lshlrev_b32 v16, 16, v68
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v68
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v69
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v69
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v70
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v70
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v71
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v71
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 128, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[68:71], v16, s[8:11], 0 offen offset:256
    v_add_u32 v16, 128, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a104
    v_accvgpr_read_b32 v1, a105
    v_accvgpr_read_b32 v2, a106
    v_accvgpr_read_b32 v3, a107
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a108
    v_accvgpr_read_b32 v5, a109
    v_accvgpr_read_b32 v6, a110
    v_accvgpr_read_b32 v7, a111
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(28)
    v_permlane16_swap_b32 v72, v74
    v_permlane16_swap_b32 v73, v75
    v_lshlrev_b32 v16, 16, v72
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v72
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v73
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v73
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v74
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v74
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v75
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v75
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 160, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[72:75], v16, s[8:11], 0 offen offset:320
    v_add_u32 v16, 160, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a112
    v_accvgpr_read_b32 v1, a113
    v_accvgpr_read_b32 v2, a114
    v_accvgpr_read_b32 v3, a115
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a116
    v_accvgpr_read_b32 v5, a117
    v_accvgpr_read_b32 v6, a118
    v_accvgpr_read_b32 v7, a119
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(29)
    v_permlane16_swap_b32 v76, v78
    v_permlane16_swap_b32 v77, v79
    v_lshlrev_b32 v16, 16, v76
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v76
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v77
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v77
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v78
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v78
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v79
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v79
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 192, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[76:79], v16, s[8:11], 0 offen offset:384
    v_add_u32 v16, 192, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a120
    v_accvgpr_read_b32 v1, a121
    v_accvgpr_read_b32 v2, a122
    v_accvgpr_read_b32 v3, a123
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a124
    v_accvgpr_read_b32 v5, a125
    v_accvgpr_read_b32 v6, a126
    v_accvgpr_read_b32 v7, a127
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(30)
    v_permlane16_swap_b32 v80, v82
    v_permlane16_swap_b32 v81, v83
    v_lshlrev_b32 v16, 16, v80
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v80
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v81
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v81
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v82
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v82
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v83
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v83
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 224, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_nop 1
    v_cndmask_b32 v16, v13, v15, vcc
    buffer_load_dwordx4 v[80:83], v16, s[8:11], 0 offen offset:448
    v_add_u32 v16, 224, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a128
    v_accvgpr_read_b32 v1, a129
    v_accvgpr_read_b32 v2, a130
    v_accvgpr_read_b32 v3, a131
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:448
    v_accvgpr_read_b32 v4, a132
    v_accvgpr_read_b32 v5, a133
    v_accvgpr_read_b32 v6, a134
    v_accvgpr_read_b32 v7, a135
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v20, v22
    v_permlane16_swap_b32 v21, v23
    v_lshlrev_b32 v16, 16, v20
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v20
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v21
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v21
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v22
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v22
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v23
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v23
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 0, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a136
    v_accvgpr_read_b32 v1, a137
    v_accvgpr_read_b32 v2, a138
    v_accvgpr_read_b32 v3, a139
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a140
    v_accvgpr_read_b32 v5, a141
    v_accvgpr_read_b32 v6, a142
    v_accvgpr_read_b32 v7, a143
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(30)
    v_permlane16_swap_b32 v24, v26
    v_permlane16_swap_b32 v25, v27
    v_lshlrev_b32 v16, 16, v24
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v24
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v25
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v25
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v26
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v26
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v27
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v27
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 32, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a144
    v_accvgpr_read_b32 v1, a145
    v_accvgpr_read_b32 v2, a146
    v_accvgpr_read_b32 v3, a147
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a148
    v_accvgpr_read_b32 v5, a149
    v_accvgpr_read_b32 v6, a150
    v_accvgpr_read_b32 v7, a151
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(29)
    v_permlane16_swap_b32 v28, v30
    v_permlane16_swap_b32 v29, v31
    v_lshlrev_b32 v16, 16, v28
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v28
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v29
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v29
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v30
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v30
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v31
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v31
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 64, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a152
    v_accvgpr_read_b32 v1, a153
    v_accvgpr_read_b32 v2, a154
    v_accvgpr_read_b32 v3, a155
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a156
    v_accvgpr_read_b32 v5, a157
    v_accvgpr_read_b32 v6, a158
    v_accvgpr_read_b32 v7, a159
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(28)
    v_permlane16_swap_b32 v32, v34
    v_permlane16_swap_b32 v33, v35
    v_lshlrev_b32 v16, 16, v32
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v32
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v33
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v33
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v34
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v34
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v35
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v35
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 96, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a160
    v_accvgpr_read_b32 v1, a161
    v_accvgpr_read_b32 v2, a162
    v_accvgpr_read_b32 v3, a163
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a164
    v_accvgpr_read_b32 v5, a165
    v_accvgpr_read_b32 v6, a166
    v_accvgpr_read_b32 v7, a167
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(27)
    v_permlane16_swap_b32 v36, v38
    v_permlane16_swap_b32 v37, v39
    v_lshlrev_b32 v16, 16, v36
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v36
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v37
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v37
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v38
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v38
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v39
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v39
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 128, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a168
    v_accvgpr_read_b32 v1, a169
    v_accvgpr_read_b32 v2, a170
    v_accvgpr_read_b32 v3, a171
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a172
    v_accvgpr_read_b32 v5, a173
    v_accvgpr_read_b32 v6, a174
    v_accvgpr_read_b32 v7, a175
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(26)
    v_permlane16_swap_b32 v40, v42
    v_permlane16_swap_b32 v41, v43
    v_lshlrev_b32 v16, 16, v40
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v40
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v41
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v41
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v42
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v42
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v43
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v43
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 160, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a176
    v_accvgpr_read_b32 v1, a177
    v_accvgpr_read_b32 v2, a178
    v_accvgpr_read_b32 v3, a179
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a180
    v_accvgpr_read_b32 v5, a181
    v_accvgpr_read_b32 v6, a182
    v_accvgpr_read_b32 v7, a183
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(25)
    v_permlane16_swap_b32 v44, v46
    v_permlane16_swap_b32 v45, v47
    v_lshlrev_b32 v16, 16, v44
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v44
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v45
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v45
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v46
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v46
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v47
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v47
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 192, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a184
    v_accvgpr_read_b32 v1, a185
    v_accvgpr_read_b32 v2, a186
    v_accvgpr_read_b32 v3, a187
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a188
    v_accvgpr_read_b32 v5, a189
    v_accvgpr_read_b32 v6, a190
    v_accvgpr_read_b32 v7, a191
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(24)
    v_permlane16_swap_b32 v48, v50
    v_permlane16_swap_b32 v49, v51
    v_lshlrev_b32 v16, 16, v48
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v48
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v49
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v49
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v50
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v50
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v51
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v51
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 224, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a192
    v_accvgpr_read_b32 v1, a193
    v_accvgpr_read_b32 v2, a194
    v_accvgpr_read_b32 v3, a195
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:448
    v_accvgpr_read_b32 v4, a196
    v_accvgpr_read_b32 v5, a197
    v_accvgpr_read_b32 v6, a198
    v_accvgpr_read_b32 v7, a199
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(23)
    v_permlane16_swap_b32 v52, v54
    v_permlane16_swap_b32 v53, v55
    v_lshlrev_b32 v16, 16, v52
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v52
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v53
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v53
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v54
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v54
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v55
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v55
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 0, v12
    v_cmp_gt_u32 vcc, s1, v16
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a200
    v_accvgpr_read_b32 v1, a201
    v_accvgpr_read_b32 v2, a202
    v_accvgpr_read_b32 v3, a203
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a204
    v_accvgpr_read_b32 v5, a205
    v_accvgpr_read_b32 v6, a206
    v_accvgpr_read_b32 v7, a207
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(22)
    v_permlane16_swap_b32 v56, v58
    v_permlane16_swap_b32 v57, v59
    v_lshlrev_b32 v16, 16, v56
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v56
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v57
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v57
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v58
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v58
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v59
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v59
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 32, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a208
    v_accvgpr_read_b32 v1, a209
    v_accvgpr_read_b32 v2, a210
    v_accvgpr_read_b32 v3, a211
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a212
    v_accvgpr_read_b32 v5, a213
    v_accvgpr_read_b32 v6, a214
    v_accvgpr_read_b32 v7, a215
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(21)
    v_permlane16_swap_b32 v60, v62
    v_permlane16_swap_b32 v61, v63
    v_lshlrev_b32 v16, 16, v60
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v60
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v61
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v61
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v62
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v62
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v63
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v63
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 64, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a216
    v_accvgpr_read_b32 v1, a217
    v_accvgpr_read_b32 v2, a218
    v_accvgpr_read_b32 v3, a219
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a220
    v_accvgpr_read_b32 v5, a221
    v_accvgpr_read_b32 v6, a222
    v_accvgpr_read_b32 v7, a223
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(20)
    v_permlane16_swap_b32 v64, v66
    v_permlane16_swap_b32 v65, v67
    v_lshlrev_b32 v16, 16, v64
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v64
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v65
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v65
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v66
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v66
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v67
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v67
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 96, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a224
    v_accvgpr_read_b32 v1, a225
    v_accvgpr_read_b32 v2, a226
    v_accvgpr_read_b32 v3, a227
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a228
    v_accvgpr_read_b32 v5, a229
    v_accvgpr_read_b32 v6, a230
    v_accvgpr_read_b32 v7, a231
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(19)
    v_permlane16_swap_b32 v68, v70
    v_permlane16_swap_b32 v69, v71
    v_lshlrev_b32 v16, 16, v68
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v68
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v69
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v69
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v70
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v70
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v71
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v71
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 128, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a232
    v_accvgpr_read_b32 v1, a233
    v_accvgpr_read_b32 v2, a234
    v_accvgpr_read_b32 v3, a235
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a236
    v_accvgpr_read_b32 v5, a237
    v_accvgpr_read_b32 v6, a238
    v_accvgpr_read_b32 v7, a239
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(18)
    v_permlane16_swap_b32 v72, v74
    v_permlane16_swap_b32 v73, v75
    v_lshlrev_b32 v16, 16, v72
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v72
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v73
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v73
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v74
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v74
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v75
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v75
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 160, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a240
    v_accvgpr_read_b32 v1, a241
    v_accvgpr_read_b32 v2, a242
    v_accvgpr_read_b32 v3, a243
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a244
    v_accvgpr_read_b32 v5, a245
    v_accvgpr_read_b32 v6, a246
    v_accvgpr_read_b32 v7, a247
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(17)
    v_permlane16_swap_b32 v76, v78
    v_permlane16_swap_b32 v77, v79
    v_lshlrev_b32 v16, 16, v76
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v76
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v77
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v77
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v78
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v78
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v79
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v79
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 192, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    v_accvgpr_read_b32 v0, a248
    v_accvgpr_read_b32 v1, a249
    v_accvgpr_read_b32 v2, a250
    v_accvgpr_read_b32 v3, a251
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:384
    v_accvgpr_read_b32 v4, a252
    v_accvgpr_read_b32 v5, a253
    v_accvgpr_read_b32 v6, a254
    v_accvgpr_read_b32 v7, a255
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(16)
    v_permlane16_swap_b32 v80, v82
    v_permlane16_swap_b32 v81, v83
    v_lshlrev_b32 v16, 16, v80
    v_fmac_f32 v0, s29, v16
    v_and_b32 v16, 0xffff0000, v80
    v_fmac_f32 v1, s29, v16
    v_lshlrev_b32 v16, 16, v81
    v_fmac_f32 v2, s29, v16
    v_and_b32 v16, 0xffff0000, v81
    v_fmac_f32 v3, s29, v16
    v_lshlrev_b32 v16, 16, v82
    v_fmac_f32 v4, s29, v16
    v_and_b32 v16, 0xffff0000, v82
    v_fmac_f32 v5, s29, v16
    v_lshlrev_b32 v16, 16, v83
    v_fmac_f32 v6, s29, v16
    v_and_b32 v16, 0xffff0000, v83
    v_fmac_f32 v7, s29, v16
    v_add_u32 v16, 224, v12
    v_cmp_gt_u32 vcc, s1, v16
    v_cvt_pk_bf16_f32 v8, v0, v1
    v_cvt_pk_bf16_f32 v9, v2, v3
    v_cvt_pk_bf16_f32 v10, v4, v5
    v_cvt_pk_bf16_f32 v11, v6, v7
    s_nop 0
    v_permlane16_swap_b32 v8, v10
    v_permlane16_swap_b32 v9, v11
    v_cndmask_b32 v16, v13, v14, vcc
    buffer_store_dwordx4 v[8:11], v16, s[4:7], 0 offen offset:448
.Lmxfp4_256x256x256_p1.remainder:
    s_and_b32 s1, s26, 7
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.done
    s_lshr_b32 s1, s26, 4
    s_cmp_eq_u32 s1, 1
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.1
    v_accvgpr_mov_b32 a0, a4
    v_accvgpr_mov_b32 a1, a5
    v_accvgpr_mov_b32 a2, a6
    v_accvgpr_mov_b32 a3, a7
    v_accvgpr_mov_b32 a64, a68
    v_accvgpr_mov_b32 a65, a69
    v_accvgpr_mov_b32 a66, a70
    v_accvgpr_mov_b32 a67, a71
    v_accvgpr_mov_b32 a128, a132
    v_accvgpr_mov_b32 a129, a133
    v_accvgpr_mov_b32 a130, a134
    v_accvgpr_mov_b32 a131, a135
    v_accvgpr_mov_b32 a192, a196
    v_accvgpr_mov_b32 a193, a197
    v_accvgpr_mov_b32 a194, a198
    v_accvgpr_mov_b32 a195, a199
.Lmxfp4_256x256x256_p1.gathered.1:
    s_cmp_eq_u32 s1, 2
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.2
    v_accvgpr_mov_b32 a0, a8
    v_accvgpr_mov_b32 a1, a9
    v_accvgpr_mov_b32 a2, a10
    v_accvgpr_mov_b32 a3, a11
    v_accvgpr_mov_b32 a64, a72
    v_accvgpr_mov_b32 a65, a73
    v_accvgpr_mov_b32 a66, a74
    v_accvgpr_mov_b32 a67, a75
    v_accvgpr_mov_b32 a128, a136
    v_accvgpr_mov_b32 a129, a137
    v_accvgpr_mov_b32 a130, a138
    v_accvgpr_mov_b32 a131, a139
    v_accvgpr_mov_b32 a192, a200
    v_accvgpr_mov_b32 a193, a201
    v_accvgpr_mov_b32 a194, a202
    v_accvgpr_mov_b32 a195, a203
.Lmxfp4_256x256x256_p1.gathered.2:
    s_cmp_eq_u32 s1, 3
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.3
    v_accvgpr_mov_b32 a0, a12
    v_accvgpr_mov_b32 a1, a13
    v_accvgpr_mov_b32 a2, a14
    v_accvgpr_mov_b32 a3, a15
    v_accvgpr_mov_b32 a64, a76
    v_accvgpr_mov_b32 a65, a77
    v_accvgpr_mov_b32 a66, a78
    v_accvgpr_mov_b32 a67, a79
    v_accvgpr_mov_b32 a128, a140
    v_accvgpr_mov_b32 a129, a141
    v_accvgpr_mov_b32 a130, a142
    v_accvgpr_mov_b32 a131, a143
    v_accvgpr_mov_b32 a192, a204
    v_accvgpr_mov_b32 a193, a205
    v_accvgpr_mov_b32 a194, a206
    v_accvgpr_mov_b32 a195, a207
.Lmxfp4_256x256x256_p1.gathered.3:
    s_cmp_eq_u32 s1, 4
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.4
    v_accvgpr_mov_b32 a0, a16
    v_accvgpr_mov_b32 a1, a17
    v_accvgpr_mov_b32 a2, a18
    v_accvgpr_mov_b32 a3, a19
    v_accvgpr_mov_b32 a64, a80
    v_accvgpr_mov_b32 a65, a81
    v_accvgpr_mov_b32 a66, a82
    v_accvgpr_mov_b32 a67, a83
    v_accvgpr_mov_b32 a128, a144
    v_accvgpr_mov_b32 a129, a145
    v_accvgpr_mov_b32 a130, a146
    v_accvgpr_mov_b32 a131, a147
    v_accvgpr_mov_b32 a192, a208
    v_accvgpr_mov_b32 a193, a209
    v_accvgpr_mov_b32 a194, a210
    v_accvgpr_mov_b32 a195, a211
.Lmxfp4_256x256x256_p1.gathered.4:
    s_cmp_eq_u32 s1, 5
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.5
    v_accvgpr_mov_b32 a0, a20
    v_accvgpr_mov_b32 a1, a21
    v_accvgpr_mov_b32 a2, a22
    v_accvgpr_mov_b32 a3, a23
    v_accvgpr_mov_b32 a64, a84
    v_accvgpr_mov_b32 a65, a85
    v_accvgpr_mov_b32 a66, a86
    v_accvgpr_mov_b32 a67, a87
    v_accvgpr_mov_b32 a128, a148
    v_accvgpr_mov_b32 a129, a149
    v_accvgpr_mov_b32 a130, a150
    v_accvgpr_mov_b32 a131, a151
    v_accvgpr_mov_b32 a192, a212
    v_accvgpr_mov_b32 a193, a213
    v_accvgpr_mov_b32 a194, a214
    v_accvgpr_mov_b32 a195, a215
.Lmxfp4_256x256x256_p1.gathered.5:
    s_cmp_eq_u32 s1, 6
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.6
    v_accvgpr_mov_b32 a0, a24
    v_accvgpr_mov_b32 a1, a25
    v_accvgpr_mov_b32 a2, a26
    v_accvgpr_mov_b32 a3, a27
    v_accvgpr_mov_b32 a64, a88
    v_accvgpr_mov_b32 a65, a89
    v_accvgpr_mov_b32 a66, a90
    v_accvgpr_mov_b32 a67, a91
    v_accvgpr_mov_b32 a128, a152
    v_accvgpr_mov_b32 a129, a153
    v_accvgpr_mov_b32 a130, a154
    v_accvgpr_mov_b32 a131, a155
    v_accvgpr_mov_b32 a192, a216
    v_accvgpr_mov_b32 a193, a217
    v_accvgpr_mov_b32 a194, a218
    v_accvgpr_mov_b32 a195, a219
.Lmxfp4_256x256x256_p1.gathered.6:
    s_cmp_eq_u32 s1, 7
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.7
    v_accvgpr_mov_b32 a0, a28
    v_accvgpr_mov_b32 a1, a29
    v_accvgpr_mov_b32 a2, a30
    v_accvgpr_mov_b32 a3, a31
    v_accvgpr_mov_b32 a64, a92
    v_accvgpr_mov_b32 a65, a93
    v_accvgpr_mov_b32 a66, a94
    v_accvgpr_mov_b32 a67, a95
    v_accvgpr_mov_b32 a128, a156
    v_accvgpr_mov_b32 a129, a157
    v_accvgpr_mov_b32 a130, a158
    v_accvgpr_mov_b32 a131, a159
    v_accvgpr_mov_b32 a192, a220
    v_accvgpr_mov_b32 a193, a221
    v_accvgpr_mov_b32 a194, a222
    v_accvgpr_mov_b32 a195, a223
.Lmxfp4_256x256x256_p1.gathered.7:
    s_cmp_eq_u32 s1, 8
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.8
    v_accvgpr_mov_b32 a0, a32
    v_accvgpr_mov_b32 a1, a33
    v_accvgpr_mov_b32 a2, a34
    v_accvgpr_mov_b32 a3, a35
    v_accvgpr_mov_b32 a64, a96
    v_accvgpr_mov_b32 a65, a97
    v_accvgpr_mov_b32 a66, a98
    v_accvgpr_mov_b32 a67, a99
    v_accvgpr_mov_b32 a128, a160
    v_accvgpr_mov_b32 a129, a161
    v_accvgpr_mov_b32 a130, a162
    v_accvgpr_mov_b32 a131, a163
    v_accvgpr_mov_b32 a192, a224
    v_accvgpr_mov_b32 a193, a225
    v_accvgpr_mov_b32 a194, a226
    v_accvgpr_mov_b32 a195, a227
.Lmxfp4_256x256x256_p1.gathered.8:
    s_cmp_eq_u32 s1, 9
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.9
    v_accvgpr_mov_b32 a0, a36
    v_accvgpr_mov_b32 a1, a37
    v_accvgpr_mov_b32 a2, a38
    v_accvgpr_mov_b32 a3, a39
    v_accvgpr_mov_b32 a64, a100
    v_accvgpr_mov_b32 a65, a101
    v_accvgpr_mov_b32 a66, a102
    v_accvgpr_mov_b32 a67, a103
    v_accvgpr_mov_b32 a128, a164
    v_accvgpr_mov_b32 a129, a165
    v_accvgpr_mov_b32 a130, a166
    v_accvgpr_mov_b32 a131, a167
    v_accvgpr_mov_b32 a192, a228
    v_accvgpr_mov_b32 a193, a229
    v_accvgpr_mov_b32 a194, a230
    v_accvgpr_mov_b32 a195, a231
.Lmxfp4_256x256x256_p1.gathered.9:
    s_cmp_eq_u32 s1, 10
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.10
    v_accvgpr_mov_b32 a0, a40
    v_accvgpr_mov_b32 a1, a41
    v_accvgpr_mov_b32 a2, a42
    v_accvgpr_mov_b32 a3, a43
    v_accvgpr_mov_b32 a64, a104
    v_accvgpr_mov_b32 a65, a105
    v_accvgpr_mov_b32 a66, a106
    v_accvgpr_mov_b32 a67, a107
    v_accvgpr_mov_b32 a128, a168
    v_accvgpr_mov_b32 a129, a169
    v_accvgpr_mov_b32 a130, a170
    v_accvgpr_mov_b32 a131, a171
    v_accvgpr_mov_b32 a192, a232
    v_accvgpr_mov_b32 a193, a233
    v_accvgpr_mov_b32 a194, a234
    v_accvgpr_mov_b32 a195, a235
.Lmxfp4_256x256x256_p1.gathered.10:
    s_cmp_eq_u32 s1, 11
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.11
    v_accvgpr_mov_b32 a0, a44
    v_accvgpr_mov_b32 a1, a45
    v_accvgpr_mov_b32 a2, a46
    v_accvgpr_mov_b32 a3, a47
    v_accvgpr_mov_b32 a64, a108
    v_accvgpr_mov_b32 a65, a109
    v_accvgpr_mov_b32 a66, a110
    v_accvgpr_mov_b32 a67, a111
    v_accvgpr_mov_b32 a128, a172
    v_accvgpr_mov_b32 a129, a173
    v_accvgpr_mov_b32 a130, a174
    v_accvgpr_mov_b32 a131, a175
    v_accvgpr_mov_b32 a192, a236
    v_accvgpr_mov_b32 a193, a237
    v_accvgpr_mov_b32 a194, a238
    v_accvgpr_mov_b32 a195, a239
.Lmxfp4_256x256x256_p1.gathered.11:
    s_cmp_eq_u32 s1, 12
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.12
    v_accvgpr_mov_b32 a0, a48
    v_accvgpr_mov_b32 a1, a49
    v_accvgpr_mov_b32 a2, a50
    v_accvgpr_mov_b32 a3, a51
    v_accvgpr_mov_b32 a64, a112
    v_accvgpr_mov_b32 a65, a113
    v_accvgpr_mov_b32 a66, a114
    v_accvgpr_mov_b32 a67, a115
    v_accvgpr_mov_b32 a128, a176
    v_accvgpr_mov_b32 a129, a177
    v_accvgpr_mov_b32 a130, a178
    v_accvgpr_mov_b32 a131, a179
    v_accvgpr_mov_b32 a192, a240
    v_accvgpr_mov_b32 a193, a241
    v_accvgpr_mov_b32 a194, a242
    v_accvgpr_mov_b32 a195, a243
.Lmxfp4_256x256x256_p1.gathered.12:
    s_cmp_eq_u32 s1, 13
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.13
    v_accvgpr_mov_b32 a0, a52
    v_accvgpr_mov_b32 a1, a53
    v_accvgpr_mov_b32 a2, a54
    v_accvgpr_mov_b32 a3, a55
    v_accvgpr_mov_b32 a64, a116
    v_accvgpr_mov_b32 a65, a117
    v_accvgpr_mov_b32 a66, a118
    v_accvgpr_mov_b32 a67, a119
    v_accvgpr_mov_b32 a128, a180
    v_accvgpr_mov_b32 a129, a181
    v_accvgpr_mov_b32 a130, a182
    v_accvgpr_mov_b32 a131, a183
    v_accvgpr_mov_b32 a192, a244
    v_accvgpr_mov_b32 a193, a245
    v_accvgpr_mov_b32 a194, a246
    v_accvgpr_mov_b32 a195, a247
.Lmxfp4_256x256x256_p1.gathered.13:
    s_cmp_eq_u32 s1, 14
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.14
    v_accvgpr_mov_b32 a0, a56
    v_accvgpr_mov_b32 a1, a57
    v_accvgpr_mov_b32 a2, a58
    v_accvgpr_mov_b32 a3, a59
    v_accvgpr_mov_b32 a64, a120
    v_accvgpr_mov_b32 a65, a121
    v_accvgpr_mov_b32 a66, a122
    v_accvgpr_mov_b32 a67, a123
    v_accvgpr_mov_b32 a128, a184
    v_accvgpr_mov_b32 a129, a185
    v_accvgpr_mov_b32 a130, a186
    v_accvgpr_mov_b32 a131, a187
    v_accvgpr_mov_b32 a192, a248
    v_accvgpr_mov_b32 a193, a249
    v_accvgpr_mov_b32 a194, a250
    v_accvgpr_mov_b32 a195, a251
.Lmxfp4_256x256x256_p1.gathered.14:
    s_cmp_eq_u32 s1, 15
    s_cbranch_scc0 .Lmxfp4_256x256x256_p1.gathered.15
    v_accvgpr_mov_b32 a0, a60
    v_accvgpr_mov_b32 a1, a61
    v_accvgpr_mov_b32 a2, a62
    v_accvgpr_mov_b32 a3, a63
    v_accvgpr_mov_b32 a64, a124
    v_accvgpr_mov_b32 a65, a125
    v_accvgpr_mov_b32 a66, a126
    v_accvgpr_mov_b32 a67, a127
    v_accvgpr_mov_b32 a128, a188
    v_accvgpr_mov_b32 a129, a189
    v_accvgpr_mov_b32 a130, a190
    v_accvgpr_mov_b32 a131, a191
    v_accvgpr_mov_b32 a192, a252
    v_accvgpr_mov_b32 a193, a253
    v_accvgpr_mov_b32 a194, a254
    v_accvgpr_mov_b32 a195, a255
.Lmxfp4_256x256x256_p1.gathered.15:
    s_lshl_b32 s1, s29, 1
    s_cbranch_scc1 .Lmxfp4_256x256x256_p1.remainder_with_c
    v_mbcnt_lo_u32_b32 v8, -1, 0
    v_mbcnt_hi_u32_b32 v8, -1, v8
    v_lshrrev_b32 v8, 4, v8
    v_lshlrev_b32 v8, 2, v8
    s_and_b32 s3, s26, 8
    v_sub_u32 v8, v8, s3
    s_and_b32 s1, s26, -8
    s_sub_u32 s3, s26, s1
    s_add_u32 s1, s1, s2
    v_mov_b32 v9, -4096
    s_mul_i32 s8, s12, s31
    s_mul_hi_u32 s9, s12, s31
    s_add_u32 s4, s34, s8
    s_addc_u32 s5, s35, s9
    s_mul_i32 s8, s0, s38
    s_mul_hi_u32 s9, s0, s38
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, s9
    s_mul_i32 s7, s0, s39
    s_add_u32 s5, s5, s7
    s_mov_b32 s7, 0x20000
    s_mul_i32 s9, s1, 2
    s_mul_hi_u32 s10, s1, 2
    s_add_u32 s4, s4, s9
    s_addc_u32 s5, s5, s10
    s_mul_i32 s8, s31, 16
    v_mbcnt_lo_u32_b32 v10, -1, 0
    v_mbcnt_hi_u32_b32 v10, -1, v10
    v_and_b32 v10, 15, v10
    v_mul_lo_u32 v10, v10, s31
    v_lshl_add_u32 v10, v8, 1, v10
    v_add_u32 v11, 0, v8
    v_cmp_gt_u32 vcc, s3, v11
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a0
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v0, v11, s[4:7], 0 offen
    v_add_u32 v11, 1, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v4, a1
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v4, v11, s[4:7], 0 offen offset:2
    v_add_u32 v11, 2, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v0, a2
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v0, v11, s[4:7], 0 offen offset:4
    v_add_u32 v11, 3, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v4, a3
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v4, v11, s[4:7], 0 offen offset:6
    v_add_u32 v11, 0, v8
    v_cmp_gt_u32 vcc, s3, v11
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a64
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v0, v11, s[4:7], 0 offen
    v_add_u32 v11, 1, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v4, a65
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v4, v11, s[4:7], 0 offen offset:2
    v_add_u32 v11, 2, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v0, a66
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v0, v11, s[4:7], 0 offen offset:4
    v_add_u32 v11, 3, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v4, a67
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v4, v11, s[4:7], 0 offen offset:6
    v_add_u32 v11, 0, v8
    v_cmp_gt_u32 vcc, s3, v11
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a128
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v0, v11, s[4:7], 0 offen
    v_add_u32 v11, 1, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v4, a129
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v4, v11, s[4:7], 0 offen offset:2
    v_add_u32 v11, 2, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v0, a130
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v0, v11, s[4:7], 0 offen offset:4
    v_add_u32 v11, 3, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v4, a131
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v4, v11, s[4:7], 0 offen offset:6
    v_add_u32 v11, 0, v8
    v_cmp_gt_u32 vcc, s3, v11
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a192
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v0, v11, s[4:7], 0 offen
    v_add_u32 v11, 1, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v4, a193
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v4, v11, s[4:7], 0 offen offset:2
    v_add_u32 v11, 2, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v0, a194
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v0, v11, s[4:7], 0 offen offset:4
    v_add_u32 v11, 3, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v4, a195
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_short v4, v11, s[4:7], 0 offen offset:6
    s_endpgm
.Lmxfp4_256x256x256_p1.remainder_with_c:
    v_mbcnt_lo_u32_b32 v8, -1, 0
    v_mbcnt_hi_u32_b32 v8, -1, v8
    v_lshrrev_b32 v8, 4, v8
    v_lshlrev_b32 v8, 2, v8
    s_and_b32 s3, s26, 8
    v_sub_u32 v8, v8, s3
    s_and_b32 s1, s26, -8
    s_sub_u32 s3, s26, s1
    s_add_u32 s1, s1, s2
    v_mov_b32 v9, -4096
    s_mul_i32 s8, s12, s31
    s_mul_hi_u32 s9, s12, s31
    s_add_u32 s4, s34, s8
    s_addc_u32 s5, s35, s9
    s_mul_i32 s8, s0, s38
    s_mul_hi_u32 s9, s0, s38
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, s9
    s_mul_i32 s7, s0, s39
    s_add_u32 s5, s5, s7
    s_mov_b32 s7, 0x20000
    s_mul_i32 s9, s1, 2
    s_mul_hi_u32 s10, s1, 2
    s_add_u32 s4, s4, s9
    s_addc_u32 s5, s5, s10
    s_mul_i32 s8, s31, 16
    v_mbcnt_lo_u32_b32 v10, -1, 0
    v_mbcnt_hi_u32_b32 v10, -1, v10
    v_and_b32 v10, 15, v10
    v_mul_lo_u32 v10, v10, s31
    v_lshl_add_u32 v10, v8, 1, v10
    s_mul_i32 s9, s12, s30
    s_mul_hi_u32 s10, s12, s30
    s_add_u32 s16, s32, s9
    s_addc_u32 s17, s33, s10
    s_mul_i32 s9, s0, s36
    s_mul_hi_u32 s10, s0, s36
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, s10
    s_mul_i32 s19, s0, s37
    s_add_u32 s17, s17, s19
    s_mov_b32 s19, 0x20000
    s_mul_i32 s10, s1, 2
    s_mul_hi_u32 s11, s1, 2
    s_add_u32 s16, s16, s10
    s_addc_u32 s17, s17, s11
    s_mul_i32 s9, s30, 16
    v_mbcnt_lo_u32_b32 v11, -1, 0
    v_mbcnt_hi_u32_b32 v11, -1, v11
    v_and_b32 v11, 15, v11
    v_mul_lo_u32 v11, v11, s30
    v_lshl_add_u32 v11, v8, 1, v11
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_sub_u32 s18, s27, 0
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v13, v12, s[16:19], 0 offen
    v_add_u32 v12, 1, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v14, v12, s[16:19], 0 offen offset:2
    v_add_u32 v12, 2, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v15, v12, s[16:19], 0 offen offset:4
    v_add_u32 v12, 3, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v16, v12, s[16:19], 0 offen offset:6
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 16
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v17, v12, s[16:19], 0 offen
    v_add_u32 v12, 1, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v18, v12, s[16:19], 0 offen offset:2
    v_add_u32 v12, 2, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v19, v12, s[16:19], 0 offen offset:4
    v_add_u32 v12, 3, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v20, v12, s[16:19], 0 offen offset:6
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 32
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v21, v12, s[16:19], 0 offen
    v_add_u32 v12, 1, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v22, v12, s[16:19], 0 offen offset:2
    v_add_u32 v12, 2, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v23, v12, s[16:19], 0 offen offset:4
    v_add_u32 v12, 3, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v24, v12, s[16:19], 0 offen offset:6
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 48
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v25, v12, s[16:19], 0 offen
    v_add_u32 v12, 1, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v26, v12, s[16:19], 0 offen offset:2
    v_add_u32 v12, 2, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v27, v12, s[16:19], 0 offen offset:4
    v_add_u32 v12, 3, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_ushort v28, v12, s[16:19], 0 offen offset:6
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a0
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v13
    v_fmac_f32 v0, s29, v12
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v0, v12, s[4:7], 0 offen
    v_add_u32 v12, 1, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v4, a1
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v14
    v_fmac_f32 v4, s29, v12
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v4, v12, s[4:7], 0 offen offset:2
    v_add_u32 v12, 2, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v0, a2
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v15
    v_fmac_f32 v0, s29, v12
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v0, v12, s[4:7], 0 offen offset:4
    v_add_u32 v12, 3, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v4, a3
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v16
    v_fmac_f32 v4, s29, v12
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v4, v12, s[4:7], 0 offen offset:6
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a64
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v17
    v_fmac_f32 v0, s29, v12
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v0, v12, s[4:7], 0 offen
    v_add_u32 v12, 1, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v4, a65
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v18
    v_fmac_f32 v4, s29, v12
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v4, v12, s[4:7], 0 offen offset:2
    v_add_u32 v12, 2, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v0, a66
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v19
    v_fmac_f32 v0, s29, v12
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v0, v12, s[4:7], 0 offen offset:4
    v_add_u32 v12, 3, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v4, a67
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v20
    v_fmac_f32 v4, s29, v12
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v4, v12, s[4:7], 0 offen offset:6
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a128
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v21
    v_fmac_f32 v0, s29, v12
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v0, v12, s[4:7], 0 offen
    v_add_u32 v12, 1, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v4, a129
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v22
    v_fmac_f32 v4, s29, v12
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v4, v12, s[4:7], 0 offen offset:2
    v_add_u32 v12, 2, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v0, a130
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v23
    v_fmac_f32 v0, s29, v12
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v0, v12, s[4:7], 0 offen offset:4
    v_add_u32 v12, 3, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v4, a131
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v24
    v_fmac_f32 v4, s29, v12
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v4, v12, s[4:7], 0 offen offset:6
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a192
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v25
    v_fmac_f32 v0, s29, v12
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v0, v12, s[4:7], 0 offen
    v_add_u32 v12, 1, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v4, a193
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v26
    v_fmac_f32 v4, s29, v12
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v4, v12, s[4:7], 0 offen offset:2
    v_add_u32 v12, 2, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v0, a194
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v27
    v_fmac_f32 v0, s29, v12
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v0, v12, s[4:7], 0 offen offset:4
    v_add_u32 v12, 3, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v4, a195
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v12, 16, v28
    v_fmac_f32 v4, s29, v12
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_short v4, v12, s[4:7], 0 offen offset:6
.Lmxfp4_256x256x256_p1.done:
    s_endpgm
.size mxfp4_256x256x256_p1, . - mxfp4_256x256x256_p1
.p2alignl 6, 0xbf800000
.fill 256, 4, 0xbf800000

.rodata
.p2align 6
.amdhsa_kernel mxfp4_256x256x256_p1
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_system_sgpr_workgroup_id_x 1
    .amdhsa_kernarg_size 192
    .amdhsa_group_segment_fixed_size 69632
    .amdhsa_next_free_vgpr 376
    .amdhsa_accum_offset 120
    .amdhsa_next_free_sgpr 68
    .amdhsa_float_denorm_mode_32 3
    .amdhsa_float_denorm_mode_16_64 3
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx950
amdhsa.kernels:
  - .name: !str mxfp4_256x256x256_p1
    .symbol: !str mxfp4_256x256x256_p1.kd
    .kernarg_segment_size: 192
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 69632
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 74
    .vgpr_count: 376
    .agpr_count: 256
    .max_flat_workgroup_size: 256
    .reqd_workgroup_size: [256, 1, 1]
    .args:
      - {.name: !str A, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: !str B, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: !str batch_stride_a, .offset: 16, .size: 8, .value_kind: by_value}
      - {.name: !str batch_stride_b, .offset: 24, .size: 8, .value_kind: by_value}
      - {.name: !str workgroups, .offset: 32, .size: 4, .value_kind: by_value}
      - {.name: !str tiles, .offset: 36, .size: 4, .value_kind: by_value}
      - {.name: !str tiles_magic, .offset: 40, .size: 4, .value_kind: by_value}
      - {.name: !str tiles_shift, .offset: 44, .size: 4, .value_kind: by_value}
      - {.name: !str band_tiles, .offset: 48, .size: 4, .value_kind: by_value}
      - {.name: !str band_tiles_magic, .offset: 52, .size: 4, .value_kind: by_value}
      - {.name: !str band_tiles_shift, .offset: 56, .size: 4, .value_kind: by_value}
      - {.name: !str last_band, .offset: 60, .size: 4, .value_kind: by_value}
      - {.name: !str last_height, .offset: 64, .size: 4, .value_kind: by_value}
      - {.name: !str last_height_magic, .offset: 68, .size: 4, .value_kind: by_value}
      - {.name: !str last_height_shift, .offset: 72, .size: 4, .value_kind: by_value}
      - {.name: !str K, .offset: 76, .size: 4, .value_kind: by_value}
      - {.name: !str lda, .offset: 80, .size: 4, .value_kind: by_value}
      - {.name: !str ldb, .offset: 84, .size: 4, .value_kind: by_value}
      - {.name: !str M, .offset: 88, .size: 4, .value_kind: by_value}
      - {.name: !str N, .offset: 92, .size: 4, .value_kind: by_value}
      - {.name: !str alpha, .offset: 96, .size: 4, .value_kind: by_value}
      - {.name: !str beta, .offset: 100, .size: 4, .value_kind: by_value}
      - {.name: !str ldc, .offset: 104, .size: 4, .value_kind: by_value}
      - {.name: !str ldd, .offset: 108, .size: 4, .value_kind: by_value}
      - {.name: !str C, .offset: 112, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: !str D, .offset: 120, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: !str batch_stride_c, .offset: 128, .size: 8, .value_kind: by_value}
      - {.name: !str batch_stride_d, .offset: 136, .size: 8, .value_kind: by_value}
      - {.name: !str ScaleA, .offset: 144, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: !str ScaleB, .offset: 152, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: !str batch_stride_scale_a, .offset: 160, .size: 8, .value_kind: by_value}
      - {.name: !str batch_stride_scale_b, .offset: 168, .size: 8, .value_kind: by_value}
      - {.name: !str ld_scale_a, .offset: 176, .size: 4, .value_kind: by_value}
      - {.name: !str ld_scale_b, .offset: 180, .size: 4, .value_kind: by_value}
...
.end_amdgpu_metadata
