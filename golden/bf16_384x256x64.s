.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
.amdhsa_code_object_version 5

.text
.globl bf16_384x256x64
.protected bf16_384x256x64
.type bf16_384x256x64,@function
.p2align 8
bf16_384x256x64:
    s_load_dwordx8 s[4:11], s[0:1], 0                                    ; the arguments
    s_load_dwordx8 s[12:19], s[0:1], 32
    s_load_dwordx8 s[20:27], s[0:1], 64
    s_load_dwordx8 s[28:35], s[0:1], 96
    s_load_dwordx4 s[36:39], s[0:1], 128
    v_readfirstlane_b32 s3, v0                                           ; this wave's place in the grid of waves
    s_lshr_b32 s3, s3, 6
    s_mul_i32 s40, s3, 128
    s_lshr_b32 s40, s40, 8
    s_mul_i32 s41, s40, 2
    s_sub_u32 s3, s3, s41
    v_and_b32 v136, 63, v0
    s_mul_i32 s41, s3, 0x6000                                            ; LDS addresses of A
    s_min_u32 s42, s40, 1
    s_mul_i32 s42, s42, 1024
    s_add_u32 s42, s42, s41
    s_add_u32 s43, s42, 0x14000
    s_xor_b32 s43, s43, s42
    v_bfe_u32 v138, v136, 0, 4
    v_bfe_u32 v140, v136, 4, 2
    v_lshl_add_u32 v139, v140, 4, 0
    v_lshl_add_u32 v137, v138, 7, v139
    v_lshrrev_b32 v138, 3, v137
    v_and_b32 v138, 96, v138
    v_xor_b32 v137, v137, v138
    s_add_u32 s44, s41, 0x14000
    s_xor_b32 s44, s44, s41
    v_add_u32 v1, s41, v137
    v_xor_b32 v2, 64, v137
    v_add_u32 v2, s41, v2
    s_mul_i32 s41, s40, 0x4000                                           ; LDS addresses of B
    s_add_u32 s41, s41, 0xc000
    s_min_u32 s45, s3, 1
    s_mul_i32 s45, s45, 1024
    s_add_u32 s45, s45, s41
    s_add_u32 s46, s45, 0x14000
    s_xor_b32 s46, s46, s45
    s_add_u32 s47, s41, 0x14000
    s_xor_b32 s47, s47, s41
    v_add_u32 v4, s41, v137
    v_xor_b32 v5, 64, v137
    v_add_u32 v5, s41, v5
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
    s_mul_i32 s2, s2, 2                                                  ; this wave's first row and column
    s_add_u32 s2, s2, s3
    s_mul_i32 s2, s2, 192
    s_mul_i32 s12, s12, 2
    s_add_u32 s12, s12, s40
    s_mul_i32 s12, s12, 128
    s_lshl_b32 s13, s28, 1                                               ; with alpha = 0, A and B are not read: K becomes 0
    s_cselect_b32 s23, s23, 0
    s_lshr_b32 s1, s23, 6
    s_mul_i32 s13, s1, 64
    s_sub_u32 s23, s23, s13
    s_sub_u32 s1, s1, 3
    s_sub_u32 s13, s26, 1                                                ; the descriptor of A
    s_min_u32 s14, s2, s13
    s_sub_u32 s13, s13, s14
    s_min_u32 s13, s13, 191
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
    s_sub_u32 s4, s4, s5
    s_min_u32 s4, s4, 127
    s_mul_i32 s8, s5, s25
    s_mul_hi_u32 s9, s5, s25
    s_add_u32 s48, s6, s8
    s_addc_u32 s49, s7, s9
    s_mul_i32 s8, s0, s10
    s_mul_hi_u32 s9, s0, s10
    s_add_u32 s48, s48, s8
    s_addc_u32 s49, s49, s9
    s_mul_i32 s51, s0, s11
    s_add_u32 s49, s49, s51
    s_mov_b32 s51, 0x20000
    s_mul_i32 s50, s4, s25
    s_add_u32 s50, s50, 128
    s_min_u32 s5, s40, 1                                                 ; what each lane loads
    v_lshl_add_u32 v138, s5, 6, v136
    v_lshlrev_b32 v138, 4, v138
    v_lshrrev_b32 v137, 3, v138
    v_and_b32 v137, 96, v137
    v_xor_b32 v138, v138, v137
    v_lshrrev_b32 v137, 7, v138
    v_and_b32 v138, 127, v138
    v_mul_lo_u32 v0, v137, s24
    v_add_u32 v0, v0, v138
    s_mul_i32 s5, s24, 16
    s_mul_i32 s6, s24, 32
    s_mul_i32 s7, s24, 48
    s_mul_i32 s8, s24, 64
    s_mul_i32 s9, s24, 80
    s_mul_i32 s10, s24, 96
    s_mul_i32 s11, s24, 112
    s_mul_i32 s14, s24, 128
    s_mul_i32 s15, s24, 144
    s_mul_i32 s20, s24, 160
    s_mul_i32 s21, s24, 176
    s_min_u32 s22, s3, 1
    v_lshl_add_u32 v138, s22, 6, v136
    v_lshlrev_b32 v138, 4, v138
    v_lshrrev_b32 v137, 3, v138
    v_and_b32 v137, 96, v137
    v_xor_b32 v138, v138, v137
    v_lshrrev_b32 v137, 7, v138
    v_and_b32 v138, 127, v138
    v_mul_lo_u32 v3, v137, s25
    v_add_u32 v3, v3, v138
    s_mul_i32 s22, s25, 16
    s_mul_i32 s41, s25, 32
    s_mul_i32 s52, s25, 48
    s_mul_i32 s53, s25, 64
    s_mul_i32 s54, s25, 80
    s_mul_i32 s55, s25, 96
    s_mul_i32 s56, s25, 112
.Lbf16_384x256x64.preloop:
    s_cmp_gt_i32 s1, -3                                                  ; Skip to preloop.1 if left > 0
    s_cbranch_scc1 .Lbf16_384x256x64.preloop.1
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
    v_accvgpr_write_b32 a48, 0                                           ; Zero m=0 n=1
    v_accvgpr_write_b32 a49, 0
    v_accvgpr_write_b32 a50, 0
    v_accvgpr_write_b32 a51, 0
    v_accvgpr_write_b32 a52, 0                                           ; Zero m=1 n=1
    v_accvgpr_write_b32 a53, 0
    v_accvgpr_write_b32 a54, 0
    v_accvgpr_write_b32 a55, 0
    v_accvgpr_write_b32 a56, 0                                           ; Zero m=2 n=1
    v_accvgpr_write_b32 a57, 0
    v_accvgpr_write_b32 a58, 0
    v_accvgpr_write_b32 a59, 0
    v_accvgpr_write_b32 a60, 0                                           ; Zero m=3 n=1
    v_accvgpr_write_b32 a61, 0
    v_accvgpr_write_b32 a62, 0
    v_accvgpr_write_b32 a63, 0
    v_accvgpr_write_b32 a64, 0                                           ; Zero m=4 n=1
    v_accvgpr_write_b32 a65, 0
    v_accvgpr_write_b32 a66, 0
    v_accvgpr_write_b32 a67, 0
    v_accvgpr_write_b32 a68, 0                                           ; Zero m=5 n=1
    v_accvgpr_write_b32 a69, 0
    v_accvgpr_write_b32 a70, 0
    v_accvgpr_write_b32 a71, 0
    v_accvgpr_write_b32 a72, 0                                           ; Zero m=6 n=1
    v_accvgpr_write_b32 a73, 0
    v_accvgpr_write_b32 a74, 0
    v_accvgpr_write_b32 a75, 0
    v_accvgpr_write_b32 a76, 0                                           ; Zero m=7 n=1
    v_accvgpr_write_b32 a77, 0
    v_accvgpr_write_b32 a78, 0
    v_accvgpr_write_b32 a79, 0
    v_accvgpr_write_b32 a80, 0                                           ; Zero m=8 n=1
    v_accvgpr_write_b32 a81, 0
    v_accvgpr_write_b32 a82, 0
    v_accvgpr_write_b32 a83, 0
    v_accvgpr_write_b32 a84, 0                                           ; Zero m=9 n=1
    v_accvgpr_write_b32 a85, 0
    v_accvgpr_write_b32 a86, 0
    v_accvgpr_write_b32 a87, 0
    v_accvgpr_write_b32 a88, 0                                           ; Zero m=10 n=1
    v_accvgpr_write_b32 a89, 0
    v_accvgpr_write_b32 a90, 0
    v_accvgpr_write_b32 a91, 0
    v_accvgpr_write_b32 a92, 0                                           ; Zero m=11 n=1
    v_accvgpr_write_b32 a93, 0
    v_accvgpr_write_b32 a94, 0
    v_accvgpr_write_b32 a95, 0
    v_accvgpr_write_b32 a96, 0                                           ; Zero m=0 n=2
    v_accvgpr_write_b32 a97, 0
    v_accvgpr_write_b32 a98, 0
    v_accvgpr_write_b32 a99, 0
    v_accvgpr_write_b32 a100, 0                                          ; Zero m=1 n=2
    v_accvgpr_write_b32 a101, 0
    v_accvgpr_write_b32 a102, 0
    v_accvgpr_write_b32 a103, 0
    v_accvgpr_write_b32 a104, 0                                          ; Zero m=2 n=2
    v_accvgpr_write_b32 a105, 0
    v_accvgpr_write_b32 a106, 0
    v_accvgpr_write_b32 a107, 0
    v_accvgpr_write_b32 a108, 0                                          ; Zero m=3 n=2
    v_accvgpr_write_b32 a109, 0
    v_accvgpr_write_b32 a110, 0
    v_accvgpr_write_b32 a111, 0
    v_accvgpr_write_b32 a112, 0                                          ; Zero m=4 n=2
    v_accvgpr_write_b32 a113, 0
    v_accvgpr_write_b32 a114, 0
    v_accvgpr_write_b32 a115, 0
    v_accvgpr_write_b32 a116, 0                                          ; Zero m=5 n=2
    v_accvgpr_write_b32 a117, 0
    v_accvgpr_write_b32 a118, 0
    v_accvgpr_write_b32 a119, 0
    v_accvgpr_write_b32 a120, 0                                          ; Zero m=6 n=2
    v_accvgpr_write_b32 a121, 0
    v_accvgpr_write_b32 a122, 0
    v_accvgpr_write_b32 a123, 0
    v_accvgpr_write_b32 a124, 0                                          ; Zero m=7 n=2
    v_accvgpr_write_b32 a125, 0
    v_accvgpr_write_b32 a126, 0
    v_accvgpr_write_b32 a127, 0
    v_accvgpr_write_b32 a128, 0                                          ; Zero m=8 n=2
    v_accvgpr_write_b32 a129, 0
    v_accvgpr_write_b32 a130, 0
    v_accvgpr_write_b32 a131, 0
    v_accvgpr_write_b32 a132, 0                                          ; Zero m=9 n=2
    v_accvgpr_write_b32 a133, 0
    v_accvgpr_write_b32 a134, 0
    v_accvgpr_write_b32 a135, 0
    v_accvgpr_write_b32 a136, 0                                          ; Zero m=10 n=2
    v_accvgpr_write_b32 a137, 0
    v_accvgpr_write_b32 a138, 0
    v_accvgpr_write_b32 a139, 0
    v_accvgpr_write_b32 a140, 0                                          ; Zero m=11 n=2
    v_accvgpr_write_b32 a141, 0
    v_accvgpr_write_b32 a142, 0
    v_accvgpr_write_b32 a143, 0
    v_accvgpr_write_b32 a144, 0                                          ; Zero m=0 n=3
    v_accvgpr_write_b32 a145, 0
    v_accvgpr_write_b32 a146, 0
    v_accvgpr_write_b32 a147, 0
    v_accvgpr_write_b32 a148, 0                                          ; Zero m=1 n=3
    v_accvgpr_write_b32 a149, 0
    v_accvgpr_write_b32 a150, 0
    v_accvgpr_write_b32 a151, 0
    v_accvgpr_write_b32 a152, 0                                          ; Zero m=2 n=3
    v_accvgpr_write_b32 a153, 0
    v_accvgpr_write_b32 a154, 0
    v_accvgpr_write_b32 a155, 0
    v_accvgpr_write_b32 a156, 0                                          ; Zero m=3 n=3
    v_accvgpr_write_b32 a157, 0
    v_accvgpr_write_b32 a158, 0
    v_accvgpr_write_b32 a159, 0
    v_accvgpr_write_b32 a160, 0                                          ; Zero m=4 n=3
    v_accvgpr_write_b32 a161, 0
    v_accvgpr_write_b32 a162, 0
    v_accvgpr_write_b32 a163, 0
    v_accvgpr_write_b32 a164, 0                                          ; Zero m=5 n=3
    v_accvgpr_write_b32 a165, 0
    v_accvgpr_write_b32 a166, 0
    v_accvgpr_write_b32 a167, 0
    v_accvgpr_write_b32 a168, 0                                          ; Zero m=6 n=3
    v_accvgpr_write_b32 a169, 0
    v_accvgpr_write_b32 a170, 0
    v_accvgpr_write_b32 a171, 0
    v_accvgpr_write_b32 a172, 0                                          ; Zero m=7 n=3
    v_accvgpr_write_b32 a173, 0
    v_accvgpr_write_b32 a174, 0
    v_accvgpr_write_b32 a175, 0
    v_accvgpr_write_b32 a176, 0                                          ; Zero m=8 n=3
    v_accvgpr_write_b32 a177, 0
    v_accvgpr_write_b32 a178, 0
    v_accvgpr_write_b32 a179, 0
    v_accvgpr_write_b32 a180, 0                                          ; Zero m=9 n=3
    v_accvgpr_write_b32 a181, 0
    v_accvgpr_write_b32 a182, 0
    v_accvgpr_write_b32 a183, 0
    v_accvgpr_write_b32 a184, 0                                          ; Zero m=10 n=3
    v_accvgpr_write_b32 a185, 0
    v_accvgpr_write_b32 a186, 0
    v_accvgpr_write_b32 a187, 0
    v_accvgpr_write_b32 a188, 0                                          ; Zero m=11 n=3
    v_accvgpr_write_b32 a189, 0
    v_accvgpr_write_b32 a190, 0
    v_accvgpr_write_b32 a191, 0
    v_accvgpr_write_b32 a192, 0                                          ; Zero m=0 n=4
    v_accvgpr_write_b32 a193, 0
    v_accvgpr_write_b32 a194, 0
    v_accvgpr_write_b32 a195, 0
    v_accvgpr_write_b32 a196, 0                                          ; Zero m=1 n=4
    v_accvgpr_write_b32 a197, 0
    v_accvgpr_write_b32 a198, 0
    v_accvgpr_write_b32 a199, 0
    v_accvgpr_write_b32 a200, 0                                          ; Zero m=2 n=4
    v_accvgpr_write_b32 a201, 0
    v_accvgpr_write_b32 a202, 0
    v_accvgpr_write_b32 a203, 0
    v_accvgpr_write_b32 a204, 0                                          ; Zero m=3 n=4
    v_accvgpr_write_b32 a205, 0
    v_accvgpr_write_b32 a206, 0
    v_accvgpr_write_b32 a207, 0
    v_accvgpr_write_b32 a208, 0                                          ; Zero m=4 n=4
    v_accvgpr_write_b32 a209, 0
    v_accvgpr_write_b32 a210, 0
    v_accvgpr_write_b32 a211, 0
    v_accvgpr_write_b32 a212, 0                                          ; Zero m=5 n=4
    v_accvgpr_write_b32 a213, 0
    v_accvgpr_write_b32 a214, 0
    v_accvgpr_write_b32 a215, 0
    v_accvgpr_write_b32 a216, 0                                          ; Zero m=6 n=4
    v_accvgpr_write_b32 a217, 0
    v_accvgpr_write_b32 a218, 0
    v_accvgpr_write_b32 a219, 0
    v_accvgpr_write_b32 a220, 0                                          ; Zero m=7 n=4
    v_accvgpr_write_b32 a221, 0
    v_accvgpr_write_b32 a222, 0
    v_accvgpr_write_b32 a223, 0
    v_accvgpr_write_b32 a224, 0                                          ; Zero m=8 n=4
    v_accvgpr_write_b32 a225, 0
    v_accvgpr_write_b32 a226, 0
    v_accvgpr_write_b32 a227, 0
    v_accvgpr_write_b32 a228, 0                                          ; Zero m=9 n=4
    v_accvgpr_write_b32 a229, 0
    v_accvgpr_write_b32 a230, 0
    v_accvgpr_write_b32 a231, 0
    v_accvgpr_write_b32 a232, 0                                          ; Zero m=10 n=4
    v_accvgpr_write_b32 a233, 0
    v_accvgpr_write_b32 a234, 0
    v_accvgpr_write_b32 a235, 0
    v_accvgpr_write_b32 a236, 0                                          ; Zero m=11 n=4
    v_accvgpr_write_b32 a237, 0
    v_accvgpr_write_b32 a238, 0
    v_accvgpr_write_b32 a239, 0
    v_accvgpr_write_b32 a240, 0                                          ; Zero m=0 n=5
    v_accvgpr_write_b32 a241, 0
    v_accvgpr_write_b32 a242, 0
    v_accvgpr_write_b32 a243, 0
    v_accvgpr_write_b32 a244, 0                                          ; Zero m=1 n=5
    v_accvgpr_write_b32 a245, 0
    v_accvgpr_write_b32 a246, 0
    v_accvgpr_write_b32 a247, 0
    v_accvgpr_write_b32 a248, 0                                          ; Zero m=2 n=5
    v_accvgpr_write_b32 a249, 0
    v_accvgpr_write_b32 a250, 0
    v_accvgpr_write_b32 a251, 0
    v_accvgpr_write_b32 a252, 0                                          ; Zero m=3 n=5
    v_accvgpr_write_b32 a253, 0
    v_accvgpr_write_b32 a254, 0
    v_accvgpr_write_b32 a255, 0
    v_mov_b32 v8, 0                                                      ; Zero m=4 n=5
    v_mov_b32 v9, 0
    v_mov_b32 v10, 0
    v_mov_b32 v11, 0
    v_mov_b32 v12, 0                                                     ; Zero m=5 n=5
    v_mov_b32 v13, 0
    v_mov_b32 v14, 0
    v_mov_b32 v15, 0
    v_mov_b32 v16, 0                                                     ; Zero m=6 n=5
    v_mov_b32 v17, 0
    v_mov_b32 v18, 0
    v_mov_b32 v19, 0
    v_mov_b32 v20, 0                                                     ; Zero m=7 n=5
    v_mov_b32 v21, 0
    v_mov_b32 v22, 0
    v_mov_b32 v23, 0
    v_mov_b32 v24, 0                                                     ; Zero m=8 n=5
    v_mov_b32 v25, 0
    v_mov_b32 v26, 0
    v_mov_b32 v27, 0
    v_mov_b32 v28, 0                                                     ; Zero m=9 n=5
    v_mov_b32 v29, 0
    v_mov_b32 v30, 0
    v_mov_b32 v31, 0
    v_mov_b32 v32, 0                                                     ; Zero m=10 n=5
    v_mov_b32 v33, 0
    v_mov_b32 v34, 0
    v_mov_b32 v35, 0
    v_mov_b32 v36, 0                                                     ; Zero m=11 n=5
    v_mov_b32 v37, 0
    v_mov_b32 v38, 0
    v_mov_b32 v39, 0
    v_mov_b32 v40, 0                                                     ; Zero m=0 n=6
    v_mov_b32 v41, 0
    v_mov_b32 v42, 0
    v_mov_b32 v43, 0
    v_mov_b32 v44, 0                                                     ; Zero m=1 n=6
    v_mov_b32 v45, 0
    v_mov_b32 v46, 0
    v_mov_b32 v47, 0
    v_mov_b32 v48, 0                                                     ; Zero m=2 n=6
    v_mov_b32 v49, 0
    v_mov_b32 v50, 0
    v_mov_b32 v51, 0
    v_mov_b32 v52, 0                                                     ; Zero m=3 n=6
    v_mov_b32 v53, 0
    v_mov_b32 v54, 0
    v_mov_b32 v55, 0
    v_mov_b32 v56, 0                                                     ; Zero m=4 n=6
    v_mov_b32 v57, 0
    v_mov_b32 v58, 0
    v_mov_b32 v59, 0
    v_mov_b32 v60, 0                                                     ; Zero m=5 n=6
    v_mov_b32 v61, 0
    v_mov_b32 v62, 0
    v_mov_b32 v63, 0
    v_mov_b32 v64, 0                                                     ; Zero m=6 n=6
    v_mov_b32 v65, 0
    v_mov_b32 v66, 0
    v_mov_b32 v67, 0
    v_mov_b32 v68, 0                                                     ; Zero m=7 n=6
    v_mov_b32 v69, 0
    v_mov_b32 v70, 0
    v_mov_b32 v71, 0
    v_mov_b32 v72, 0                                                     ; Zero m=8 n=6
    v_mov_b32 v73, 0
    v_mov_b32 v74, 0
    v_mov_b32 v75, 0
    v_mov_b32 v76, 0                                                     ; Zero m=9 n=6
    v_mov_b32 v77, 0
    v_mov_b32 v78, 0
    v_mov_b32 v79, 0
    v_mov_b32 v80, 0                                                     ; Zero m=10 n=6
    v_mov_b32 v81, 0
    v_mov_b32 v82, 0
    v_mov_b32 v83, 0
    v_mov_b32 v84, 0                                                     ; Zero m=11 n=6
    v_mov_b32 v85, 0
    v_mov_b32 v86, 0
    v_mov_b32 v87, 0
    v_mov_b32 v88, 0                                                     ; Zero m=0 n=7
    v_mov_b32 v89, 0
    v_mov_b32 v90, 0
    v_mov_b32 v91, 0
    v_mov_b32 v92, 0                                                     ; Zero m=1 n=7
    v_mov_b32 v93, 0
    v_mov_b32 v94, 0
    v_mov_b32 v95, 0
    v_mov_b32 v96, 0                                                     ; Zero m=2 n=7
    v_mov_b32 v97, 0
    v_mov_b32 v98, 0
    v_mov_b32 v99, 0
    v_mov_b32 v100, 0                                                    ; Zero m=3 n=7
    v_mov_b32 v101, 0
    v_mov_b32 v102, 0
    v_mov_b32 v103, 0
    v_mov_b32 v104, 0                                                    ; Zero m=4 n=7
    v_mov_b32 v105, 0
    v_mov_b32 v106, 0
    v_mov_b32 v107, 0
    v_mov_b32 v108, 0                                                    ; Zero m=5 n=7
    v_mov_b32 v109, 0
    v_mov_b32 v110, 0
    v_mov_b32 v111, 0
    v_mov_b32 v112, 0                                                    ; Zero m=6 n=7
    v_mov_b32 v113, 0
    v_mov_b32 v114, 0
    v_mov_b32 v115, 0
    v_mov_b32 v116, 0                                                    ; Zero m=7 n=7
    v_mov_b32 v117, 0
    v_mov_b32 v118, 0
    v_mov_b32 v119, 0
    v_mov_b32 v120, 0                                                    ; Zero m=8 n=7
    v_mov_b32 v121, 0
    v_mov_b32 v122, 0
    v_mov_b32 v123, 0
    v_mov_b32 v124, 0                                                    ; Zero m=9 n=7
    v_mov_b32 v125, 0
    v_mov_b32 v126, 0
    v_mov_b32 v127, 0
    v_mov_b32 v128, 0                                                    ; Zero m=10 n=7
    v_mov_b32 v129, 0
    v_mov_b32 v130, 0
    v_mov_b32 v131, 0
    v_mov_b32 v132, 0                                                    ; Zero m=11 n=7
    v_mov_b32 v133, 0
    v_mov_b32 v134, 0
    v_mov_b32 v135, 0
    s_branch .Lbf16_384x256x64.tail                                      ; Skip to tail
.Lbf16_384x256x64.preloop.1:
    s_add_u32 m0, s45, 0                                                 ; GRDest b part=0
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], 0 offen lds                        ; GR b part=0 iter=i+0
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+0
    s_add_u32 m0, s42, 2048                                              ; GRDest a part=1
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s5 offen lds                       ; GR a part=1 iter=i+0
    s_add_u32 m0, s42, 4096                                              ; GRDest a part=2
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s6 offen lds                       ; GR a part=2 iter=i+0
    s_add_u32 m0, s45, 2048                                              ; GRDest b part=1
    v_accvgpr_write_b32 a0, 0                                            ; Zero m=0 n=0
    v_accvgpr_write_b32 a1, 0
    v_accvgpr_write_b32 a2, 0
    v_accvgpr_write_b32 a3, 0
    buffer_load_dwordx4 v3, s[48:51], s22 offen lds                      ; GR b part=1 iter=i+0
    s_add_u32 m0, s45, 4096                                              ; GRDest b part=2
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
    buffer_load_dwordx4 v3, s[48:51], s41 offen lds                      ; GR b part=2 iter=i+0
    s_add_u32 m0, s45, 0x1800                                            ; GRDest b part=3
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
    buffer_load_dwordx4 v3, s[48:51], s52 offen lds                      ; GR b part=3 iter=i+0
    s_add_u32 m0, s45, 0x2000                                            ; GRDest b part=4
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
    buffer_load_dwordx4 v3, s[48:51], s53 offen lds                      ; GR b part=4 iter=i+0
    s_add_u32 m0, s45, 0x2800                                            ; GRDest b part=5
    v_accvgpr_write_b32 a40, 0                                           ; Zero m=10 n=0
    v_accvgpr_write_b32 a41, 0
    v_accvgpr_write_b32 a42, 0
    v_accvgpr_write_b32 a43, 0
    v_accvgpr_write_b32 a44, 0                                           ; Zero m=11 n=0
    v_accvgpr_write_b32 a45, 0
    v_accvgpr_write_b32 a46, 0
    v_accvgpr_write_b32 a47, 0
    v_accvgpr_write_b32 a48, 0                                           ; Zero m=0 n=1
    v_accvgpr_write_b32 a49, 0
    v_accvgpr_write_b32 a50, 0
    v_accvgpr_write_b32 a51, 0
    buffer_load_dwordx4 v3, s[48:51], s54 offen lds                      ; GR b part=5 iter=i+0
    s_add_u32 m0, s45, 0x3000                                            ; GRDest b part=6
    v_accvgpr_write_b32 a52, 0                                           ; Zero m=1 n=1
    v_accvgpr_write_b32 a53, 0
    v_accvgpr_write_b32 a54, 0
    v_accvgpr_write_b32 a55, 0
    v_accvgpr_write_b32 a56, 0                                           ; Zero m=2 n=1
    v_accvgpr_write_b32 a57, 0
    v_accvgpr_write_b32 a58, 0
    v_accvgpr_write_b32 a59, 0
    v_accvgpr_write_b32 a60, 0                                           ; Zero m=3 n=1
    v_accvgpr_write_b32 a61, 0
    v_accvgpr_write_b32 a62, 0
    v_accvgpr_write_b32 a63, 0
    buffer_load_dwordx4 v3, s[48:51], s55 offen lds                      ; GR b part=6 iter=i+0
    s_add_u32 m0, s45, 0x3800                                            ; GRDest b part=7
    s_xor_b32 s45, s45, s46                                              ; GRLDSwap b
    v_accvgpr_write_b32 a64, 0                                           ; Zero m=4 n=1
    v_accvgpr_write_b32 a65, 0
    v_accvgpr_write_b32 a66, 0
    v_accvgpr_write_b32 a67, 0
    v_accvgpr_write_b32 a68, 0                                           ; Zero m=5 n=1
    v_accvgpr_write_b32 a69, 0
    v_accvgpr_write_b32 a70, 0
    v_accvgpr_write_b32 a71, 0
    v_accvgpr_write_b32 a72, 0                                           ; Zero m=6 n=1
    v_accvgpr_write_b32 a73, 0
    v_accvgpr_write_b32 a74, 0
    v_accvgpr_write_b32 a75, 0
    buffer_load_dwordx4 v3, s[48:51], s56 offen lds                      ; GR b part=7 iter=i+0
    s_add_u32 s48, s48, 128                                              ; GRPtrInc b lo
    s_addc_u32 s49, s49, 0                                               ; GRPtrInc b hi
    s_add_u32 m0, s42, 0x1800                                            ; GRDest a part=3
    v_accvgpr_write_b32 a76, 0                                           ; Zero m=7 n=1
    v_accvgpr_write_b32 a77, 0
    v_accvgpr_write_b32 a78, 0
    v_accvgpr_write_b32 a79, 0
    v_accvgpr_write_b32 a80, 0                                           ; Zero m=8 n=1
    v_accvgpr_write_b32 a81, 0
    v_accvgpr_write_b32 a82, 0
    v_accvgpr_write_b32 a83, 0
    v_accvgpr_write_b32 a84, 0                                           ; Zero m=9 n=1
    v_accvgpr_write_b32 a85, 0
    v_accvgpr_write_b32 a86, 0
    v_accvgpr_write_b32 a87, 0
    buffer_load_dwordx4 v0, s[16:19], s7 offen lds                       ; GR a part=3 iter=i+0
    s_add_u32 m0, s42, 0x2000                                            ; GRDest a part=4
    v_accvgpr_write_b32 a88, 0                                           ; Zero m=10 n=1
    v_accvgpr_write_b32 a89, 0
    v_accvgpr_write_b32 a90, 0
    v_accvgpr_write_b32 a91, 0
    v_accvgpr_write_b32 a92, 0                                           ; Zero m=11 n=1
    v_accvgpr_write_b32 a93, 0
    v_accvgpr_write_b32 a94, 0
    v_accvgpr_write_b32 a95, 0
    v_accvgpr_write_b32 a96, 0                                           ; Zero m=0 n=2
    v_accvgpr_write_b32 a97, 0
    v_accvgpr_write_b32 a98, 0
    v_accvgpr_write_b32 a99, 0
    buffer_load_dwordx4 v0, s[16:19], s8 offen lds                       ; GR a part=4 iter=i+0
    s_add_u32 m0, s42, 0x2800                                            ; GRDest a part=5
    v_accvgpr_write_b32 a100, 0                                          ; Zero m=1 n=2
    v_accvgpr_write_b32 a101, 0
    v_accvgpr_write_b32 a102, 0
    v_accvgpr_write_b32 a103, 0
    v_accvgpr_write_b32 a104, 0                                          ; Zero m=2 n=2
    v_accvgpr_write_b32 a105, 0
    v_accvgpr_write_b32 a106, 0
    v_accvgpr_write_b32 a107, 0
    v_accvgpr_write_b32 a108, 0                                          ; Zero m=3 n=2
    v_accvgpr_write_b32 a109, 0
    v_accvgpr_write_b32 a110, 0
    v_accvgpr_write_b32 a111, 0
    buffer_load_dwordx4 v0, s[16:19], s9 offen lds                       ; GR a part=5 iter=i+0
    s_add_u32 m0, s42, 0x3000                                            ; GRDest a part=6
    v_accvgpr_write_b32 a112, 0                                          ; Zero m=4 n=2
    v_accvgpr_write_b32 a113, 0
    v_accvgpr_write_b32 a114, 0
    v_accvgpr_write_b32 a115, 0
    v_accvgpr_write_b32 a116, 0                                          ; Zero m=5 n=2
    v_accvgpr_write_b32 a117, 0
    v_accvgpr_write_b32 a118, 0
    v_accvgpr_write_b32 a119, 0
    v_accvgpr_write_b32 a120, 0                                          ; Zero m=6 n=2
    v_accvgpr_write_b32 a121, 0
    v_accvgpr_write_b32 a122, 0
    v_accvgpr_write_b32 a123, 0
    buffer_load_dwordx4 v0, s[16:19], s10 offen lds                      ; GR a part=6 iter=i+0
    s_add_u32 m0, s42, 0x3800                                            ; GRDest a part=7
    v_accvgpr_write_b32 a124, 0                                          ; Zero m=7 n=2
    v_accvgpr_write_b32 a125, 0
    v_accvgpr_write_b32 a126, 0
    v_accvgpr_write_b32 a127, 0
    v_accvgpr_write_b32 a128, 0                                          ; Zero m=8 n=2
    v_accvgpr_write_b32 a129, 0
    v_accvgpr_write_b32 a130, 0
    v_accvgpr_write_b32 a131, 0
    v_accvgpr_write_b32 a132, 0                                          ; Zero m=9 n=2
    v_accvgpr_write_b32 a133, 0
    v_accvgpr_write_b32 a134, 0
    v_accvgpr_write_b32 a135, 0
    buffer_load_dwordx4 v0, s[16:19], s11 offen lds                      ; GR a part=7 iter=i+0
    s_add_u32 m0, s42, 0x4000                                            ; GRDest a part=8
    v_accvgpr_write_b32 a136, 0                                          ; Zero m=10 n=2
    v_accvgpr_write_b32 a137, 0
    v_accvgpr_write_b32 a138, 0
    v_accvgpr_write_b32 a139, 0
    v_accvgpr_write_b32 a140, 0                                          ; Zero m=11 n=2
    v_accvgpr_write_b32 a141, 0
    v_accvgpr_write_b32 a142, 0
    v_accvgpr_write_b32 a143, 0
    v_accvgpr_write_b32 a144, 0                                          ; Zero m=0 n=3
    v_accvgpr_write_b32 a145, 0
    v_accvgpr_write_b32 a146, 0
    v_accvgpr_write_b32 a147, 0
    buffer_load_dwordx4 v0, s[16:19], s14 offen lds                      ; GR a part=8 iter=i+0
    s_add_u32 m0, s42, 0x4800                                            ; GRDest a part=9
    v_accvgpr_write_b32 a148, 0                                          ; Zero m=1 n=3
    v_accvgpr_write_b32 a149, 0
    v_accvgpr_write_b32 a150, 0
    v_accvgpr_write_b32 a151, 0
    v_accvgpr_write_b32 a152, 0                                          ; Zero m=2 n=3
    v_accvgpr_write_b32 a153, 0
    v_accvgpr_write_b32 a154, 0
    v_accvgpr_write_b32 a155, 0
    v_accvgpr_write_b32 a156, 0                                          ; Zero m=3 n=3
    v_accvgpr_write_b32 a157, 0
    v_accvgpr_write_b32 a158, 0
    v_accvgpr_write_b32 a159, 0
    buffer_load_dwordx4 v0, s[16:19], s15 offen lds                      ; GR a part=9 iter=i+0
    s_add_u32 m0, s42, 0x5000                                            ; GRDest a part=10
    v_accvgpr_write_b32 a160, 0                                          ; Zero m=4 n=3
    v_accvgpr_write_b32 a161, 0
    v_accvgpr_write_b32 a162, 0
    v_accvgpr_write_b32 a163, 0
    v_accvgpr_write_b32 a164, 0                                          ; Zero m=5 n=3
    v_accvgpr_write_b32 a165, 0
    v_accvgpr_write_b32 a166, 0
    v_accvgpr_write_b32 a167, 0
    v_accvgpr_write_b32 a168, 0                                          ; Zero m=6 n=3
    v_accvgpr_write_b32 a169, 0
    v_accvgpr_write_b32 a170, 0
    v_accvgpr_write_b32 a171, 0
    buffer_load_dwordx4 v0, s[16:19], s20 offen lds                      ; GR a part=10 iter=i+0
    s_add_u32 m0, s42, 0x5800                                            ; GRDest a part=11
    v_accvgpr_write_b32 a172, 0                                          ; Zero m=7 n=3
    v_accvgpr_write_b32 a173, 0
    v_accvgpr_write_b32 a174, 0
    v_accvgpr_write_b32 a175, 0
    v_accvgpr_write_b32 a176, 0                                          ; Zero m=8 n=3
    v_accvgpr_write_b32 a177, 0
    v_accvgpr_write_b32 a178, 0
    v_accvgpr_write_b32 a179, 0
    v_accvgpr_write_b32 a180, 0                                          ; Zero m=9 n=3
    v_accvgpr_write_b32 a181, 0
    v_accvgpr_write_b32 a182, 0
    v_accvgpr_write_b32 a183, 0
    v_accvgpr_write_b32 a184, 0                                          ; Zero m=10 n=3
    v_accvgpr_write_b32 a185, 0
    v_accvgpr_write_b32 a186, 0
    v_accvgpr_write_b32 a187, 0
    v_accvgpr_write_b32 a188, 0                                          ; Zero m=11 n=3
    v_accvgpr_write_b32 a189, 0
    v_accvgpr_write_b32 a190, 0
    v_accvgpr_write_b32 a191, 0
    v_accvgpr_write_b32 a192, 0                                          ; Zero m=0 n=4
    v_accvgpr_write_b32 a193, 0
    v_accvgpr_write_b32 a194, 0
    v_accvgpr_write_b32 a195, 0
    v_accvgpr_write_b32 a196, 0                                          ; Zero m=1 n=4
    v_accvgpr_write_b32 a197, 0
    v_accvgpr_write_b32 a198, 0
    v_accvgpr_write_b32 a199, 0
    v_accvgpr_write_b32 a200, 0                                          ; Zero m=2 n=4
    v_accvgpr_write_b32 a201, 0
    v_accvgpr_write_b32 a202, 0
    v_accvgpr_write_b32 a203, 0
    v_accvgpr_write_b32 a204, 0                                          ; Zero m=3 n=4
    v_accvgpr_write_b32 a205, 0
    v_accvgpr_write_b32 a206, 0
    v_accvgpr_write_b32 a207, 0
    v_accvgpr_write_b32 a208, 0                                          ; Zero m=4 n=4
    v_accvgpr_write_b32 a209, 0
    v_accvgpr_write_b32 a210, 0
    v_accvgpr_write_b32 a211, 0
    v_accvgpr_write_b32 a212, 0                                          ; Zero m=5 n=4
    v_accvgpr_write_b32 a213, 0
    v_accvgpr_write_b32 a214, 0
    v_accvgpr_write_b32 a215, 0
    v_accvgpr_write_b32 a216, 0                                          ; Zero m=6 n=4
    v_accvgpr_write_b32 a217, 0
    v_accvgpr_write_b32 a218, 0
    v_accvgpr_write_b32 a219, 0
    v_accvgpr_write_b32 a220, 0                                          ; Zero m=7 n=4
    v_accvgpr_write_b32 a221, 0
    v_accvgpr_write_b32 a222, 0
    v_accvgpr_write_b32 a223, 0
    v_accvgpr_write_b32 a224, 0                                          ; Zero m=8 n=4
    v_accvgpr_write_b32 a225, 0
    v_accvgpr_write_b32 a226, 0
    v_accvgpr_write_b32 a227, 0
    v_accvgpr_write_b32 a228, 0                                          ; Zero m=9 n=4
    v_accvgpr_write_b32 a229, 0
    v_accvgpr_write_b32 a230, 0
    v_accvgpr_write_b32 a231, 0
    v_accvgpr_write_b32 a232, 0                                          ; Zero m=10 n=4
    v_accvgpr_write_b32 a233, 0
    v_accvgpr_write_b32 a234, 0
    v_accvgpr_write_b32 a235, 0
    v_accvgpr_write_b32 a236, 0                                          ; Zero m=11 n=4
    v_accvgpr_write_b32 a237, 0
    v_accvgpr_write_b32 a238, 0
    v_accvgpr_write_b32 a239, 0
    v_accvgpr_write_b32 a240, 0                                          ; Zero m=0 n=5
    v_accvgpr_write_b32 a241, 0
    v_accvgpr_write_b32 a242, 0
    v_accvgpr_write_b32 a243, 0
    v_accvgpr_write_b32 a244, 0                                          ; Zero m=1 n=5
    v_accvgpr_write_b32 a245, 0
    v_accvgpr_write_b32 a246, 0
    v_accvgpr_write_b32 a247, 0
    v_accvgpr_write_b32 a248, 0                                          ; Zero m=2 n=5
    v_accvgpr_write_b32 a249, 0
    v_accvgpr_write_b32 a250, 0
    v_accvgpr_write_b32 a251, 0
    v_accvgpr_write_b32 a252, 0                                          ; Zero m=3 n=5
    v_accvgpr_write_b32 a253, 0
    v_accvgpr_write_b32 a254, 0
    v_accvgpr_write_b32 a255, 0
    v_mov_b32 v8, 0                                                      ; Zero m=4 n=5
    v_mov_b32 v9, 0
    v_mov_b32 v10, 0
    v_mov_b32 v11, 0
    v_mov_b32 v12, 0                                                     ; Zero m=5 n=5
    v_mov_b32 v13, 0
    v_mov_b32 v14, 0
    v_mov_b32 v15, 0
    v_mov_b32 v16, 0                                                     ; Zero m=6 n=5
    v_mov_b32 v17, 0
    v_mov_b32 v18, 0
    v_mov_b32 v19, 0
    v_mov_b32 v20, 0                                                     ; Zero m=7 n=5
    v_mov_b32 v21, 0
    v_mov_b32 v22, 0
    v_mov_b32 v23, 0
    v_mov_b32 v24, 0                                                     ; Zero m=8 n=5
    v_mov_b32 v25, 0
    v_mov_b32 v26, 0
    v_mov_b32 v27, 0
    v_mov_b32 v28, 0                                                     ; Zero m=9 n=5
    v_mov_b32 v29, 0
    v_mov_b32 v30, 0
    v_mov_b32 v31, 0
    v_mov_b32 v32, 0                                                     ; Zero m=10 n=5
    v_mov_b32 v33, 0
    v_mov_b32 v34, 0
    v_mov_b32 v35, 0
    v_mov_b32 v36, 0                                                     ; Zero m=11 n=5
    v_mov_b32 v37, 0
    v_mov_b32 v38, 0
    v_mov_b32 v39, 0
    v_mov_b32 v40, 0                                                     ; Zero m=0 n=6
    v_mov_b32 v41, 0
    v_mov_b32 v42, 0
    v_mov_b32 v43, 0
    v_mov_b32 v44, 0                                                     ; Zero m=1 n=6
    v_mov_b32 v45, 0
    v_mov_b32 v46, 0
    v_mov_b32 v47, 0
    v_mov_b32 v48, 0                                                     ; Zero m=2 n=6
    v_mov_b32 v49, 0
    v_mov_b32 v50, 0
    v_mov_b32 v51, 0
    v_mov_b32 v52, 0                                                     ; Zero m=3 n=6
    v_mov_b32 v53, 0
    v_mov_b32 v54, 0
    v_mov_b32 v55, 0
    v_mov_b32 v56, 0                                                     ; Zero m=4 n=6
    v_mov_b32 v57, 0
    v_mov_b32 v58, 0
    v_mov_b32 v59, 0
    v_mov_b32 v60, 0                                                     ; Zero m=5 n=6
    v_mov_b32 v61, 0
    v_mov_b32 v62, 0
    v_mov_b32 v63, 0
    v_mov_b32 v64, 0                                                     ; Zero m=6 n=6
    v_mov_b32 v65, 0
    v_mov_b32 v66, 0
    v_mov_b32 v67, 0
    v_mov_b32 v68, 0                                                     ; Zero m=7 n=6
    v_mov_b32 v69, 0
    v_mov_b32 v70, 0
    v_mov_b32 v71, 0
    v_mov_b32 v72, 0                                                     ; Zero m=8 n=6
    v_mov_b32 v73, 0
    v_mov_b32 v74, 0
    v_mov_b32 v75, 0
    v_mov_b32 v76, 0                                                     ; Zero m=9 n=6
    v_mov_b32 v77, 0
    v_mov_b32 v78, 0
    v_mov_b32 v79, 0
    v_mov_b32 v80, 0                                                     ; Zero m=10 n=6
    v_mov_b32 v81, 0
    v_mov_b32 v82, 0
    v_mov_b32 v83, 0
    v_mov_b32 v84, 0                                                     ; Zero m=11 n=6
    v_mov_b32 v85, 0
    v_mov_b32 v86, 0
    v_mov_b32 v87, 0
    v_mov_b32 v88, 0                                                     ; Zero m=0 n=7
    v_mov_b32 v89, 0
    v_mov_b32 v90, 0
    v_mov_b32 v91, 0
    v_mov_b32 v92, 0                                                     ; Zero m=1 n=7
    v_mov_b32 v93, 0
    v_mov_b32 v94, 0
    v_mov_b32 v95, 0
    v_mov_b32 v96, 0                                                     ; Zero m=2 n=7
    v_mov_b32 v97, 0
    v_mov_b32 v98, 0
    v_mov_b32 v99, 0
    v_mov_b32 v100, 0                                                    ; Zero m=3 n=7
    v_mov_b32 v101, 0
    v_mov_b32 v102, 0
    v_mov_b32 v103, 0
    v_mov_b32 v104, 0                                                    ; Zero m=4 n=7
    v_mov_b32 v105, 0
    v_mov_b32 v106, 0
    v_mov_b32 v107, 0
    v_mov_b32 v108, 0                                                    ; Zero m=5 n=7
    v_mov_b32 v109, 0
    v_mov_b32 v110, 0
    v_mov_b32 v111, 0
    v_mov_b32 v112, 0                                                    ; Zero m=6 n=7
    v_mov_b32 v113, 0
    v_mov_b32 v114, 0
    v_mov_b32 v115, 0
    v_mov_b32 v116, 0                                                    ; Zero m=7 n=7
    v_mov_b32 v117, 0
    v_mov_b32 v118, 0
    v_mov_b32 v119, 0
    v_mov_b32 v120, 0                                                    ; Zero m=8 n=7
    v_mov_b32 v121, 0
    v_mov_b32 v122, 0
    v_mov_b32 v123, 0
    v_mov_b32 v124, 0                                                    ; Zero m=9 n=7
    v_mov_b32 v125, 0
    v_mov_b32 v126, 0
    v_mov_b32 v127, 0
    v_mov_b32 v128, 0                                                    ; Zero m=10 n=7
    v_mov_b32 v129, 0
    v_mov_b32 v130, 0
    v_mov_b32 v131, 0
    v_mov_b32 v132, 0                                                    ; Zero m=11 n=7
    v_mov_b32 v133, 0
    v_mov_b32 v134, 0
    v_mov_b32 v135, 0
    buffer_load_dwordx4 v0, s[16:19], s21 offen lds                      ; GR a part=11 iter=i+0
    s_xor_b32 s42, s42, s43                                              ; GRLDSwap a
    s_add_u32 s16, s16, 128                                              ; GRPtrInc a lo
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    s_cmp_le_i32 s1, -2                                                  ; Skip to preloop.2 if left <= 1
    s_cbranch_scc1 .Lbf16_384x256x64.preloop.2
    s_add_u32 m0, s45, 0                                                 ; GRDest b part=0
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], 0 offen lds                        ; GR b part=0 iter=i+1
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+1
    s_add_u32 m0, s42, 2048                                              ; GRDest a part=1
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s5 offen lds                       ; GR a part=1 iter=i+1
    s_add_u32 m0, s42, 4096                                              ; GRDest a part=2
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s6 offen lds                       ; GR a part=2 iter=i+1
    s_add_u32 m0, s45, 2048                                              ; GRDest b part=1
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s22 offen lds                      ; GR b part=1 iter=i+1
    s_add_u32 m0, s45, 4096                                              ; GRDest b part=2
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s41 offen lds                      ; GR b part=2 iter=i+1
    s_add_u32 m0, s45, 0x1800                                            ; GRDest b part=3
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s52 offen lds                      ; GR b part=3 iter=i+1
    s_add_u32 m0, s45, 0x2000                                            ; GRDest b part=4
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s53 offen lds                      ; GR b part=4 iter=i+1
    s_add_u32 m0, s45, 0x2800                                            ; GRDest b part=5
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s54 offen lds                      ; GR b part=5 iter=i+1
    s_add_u32 m0, s45, 0x3000                                            ; GRDest b part=6
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s55 offen lds                      ; GR b part=6 iter=i+1
    s_add_u32 m0, s45, 0x3800                                            ; GRDest b part=7
    s_xor_b32 s45, s45, s46                                              ; GRLDSwap b
    buffer_load_dwordx4 v3, s[48:51], s56 offen lds                      ; GR b part=7 iter=i+1
    s_add_u32 s48, s48, 128                                              ; GRPtrInc b lo
    s_addc_u32 s49, s49, 0                                               ; GRPtrInc b hi
    s_add_u32 m0, s42, 0x1800                                            ; GRDest a part=3
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s7 offen lds                       ; GR a part=3 iter=i+1
    s_add_u32 m0, s42, 0x2000                                            ; GRDest a part=4
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s8 offen lds                       ; GR a part=4 iter=i+1
    s_add_u32 m0, s42, 0x2800                                            ; GRDest a part=5
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s9 offen lds                       ; GR a part=5 iter=i+1
    s_add_u32 m0, s42, 0x3000                                            ; GRDest a part=6
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s10 offen lds                      ; GR a part=6 iter=i+1
    s_add_u32 m0, s42, 0x3800                                            ; GRDest a part=7
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s11 offen lds                      ; GR a part=7 iter=i+1
    s_add_u32 m0, s42, 0x4000                                            ; GRDest a part=8
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s14 offen lds                      ; GR a part=8 iter=i+1
    s_add_u32 m0, s42, 0x4800                                            ; GRDest a part=9
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s15 offen lds                      ; GR a part=9 iter=i+1
    s_add_u32 m0, s42, 0x5000                                            ; GRDest a part=10
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s20 offen lds                      ; GR a part=10 iter=i+1
    s_add_u32 m0, s42, 0x5800                                            ; GRDest a part=11
    s_xor_b32 s42, s42, s43                                              ; GRLDSwap a
    buffer_load_dwordx4 v0, s[16:19], s21 offen lds                      ; GR a part=11 iter=i+1
    s_add_u32 s16, s16, 128                                              ; GRPtrInc a lo
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    s_branch .Lbf16_384x256x64.preloop.3                                 ; Skip to preloop.3
.Lbf16_384x256x64.preloop.2:
    s_waitcnt vmcnt(11)                                                  ; Wait vm=11
.Lbf16_384x256x64.preloop.3:
    s_waitcnt vmcnt(31)                                                  ; Wait vm=31
    s_barrier                                                            ; Sync
    ds_read_b128 v[136:139], v4                                          ; LR b tile=0 k=0 iter=i+0 to=v[136:139]
    ds_read_b128 v[140:143], v1                                          ; LR a tile=0 k=0 iter=i+0 to=v[140:143]
    ds_read_b128 v[144:147], v1 offset:2048                              ; LR a tile=1 k=0 iter=i+0 to=v[144:147]
    ds_read_b128 v[148:151], v1 offset:4096                              ; LR a tile=2 k=0 iter=i+0 to=v[148:151]
    ds_read_b128 v[152:155], v5                                          ; LR b tile=0 k=1 iter=i+0 to=v[152:155]
    ds_read_b128 v[156:159], v2                                          ; LR a tile=0 k=1 iter=i+0 to=v[156:159]
    ds_read_b128 v[160:163], v2 offset:2048                              ; LR a tile=1 k=1 iter=i+0 to=v[160:163]
    ds_read_b128 v[164:167], v2 offset:4096                              ; LR a tile=2 k=1 iter=i+0 to=v[164:167]
    ds_read_b128 v[168:171], v4 offset:2048                              ; LR b tile=1 k=0 iter=i+0 to=v[168:171]
    ds_read_b128 v[172:175], v5 offset:2048                              ; LR b tile=1 k=1 iter=i+0 to=v[172:175]
    ds_read_b128 v[176:179], v4 offset:4096                              ; LR b tile=2 k=0 iter=i+0 to=v[176:179]
    ds_read_b128 v[180:183], v5 offset:4096                              ; LR b tile=2 k=1 iter=i+0 to=v[180:183]
    ds_read_b128 v[184:187], v4 offset:6144                              ; LR b tile=3 k=0 iter=i+0 to=v[184:187]
    ds_read_b128 v[188:191], v5 offset:6144                              ; LR b tile=3 k=1 iter=i+0 to=v[188:191]
    ds_read_b128 v[192:195], v4 offset:8192                              ; LR b tile=4 k=0 iter=i+0 to=v[192:195]
    ds_read_b128 v[196:199], v5 offset:8192                              ; LR b tile=4 k=1 iter=i+0 to=v[196:199]
    ds_read_b128 v[200:203], v4 offset:10240                             ; LR b tile=5 k=0 iter=i+0 to=v[200:203]
    s_cmp_le_i32 s1, -2                                                  ; Skip to nll if left <= 1
    s_cbranch_scc1 .Lbf16_384x256x64.nll
    s_cmp_le_i32 s1, -1                                                  ; Skip to ngll if left <= 2
    s_cbranch_scc1 .Lbf16_384x256x64.ngll
.Lbf16_384x256x64.mainloop:
    s_waitcnt lgkmcnt(14)                                                ; Wait lds=14
    v_mfma_f32_16x16x32_bf16 a[0:3], v[140:143], v[136:139], a[0:3]      ; MFMA m=0 n=0 k=0 a=v[140:143] b=v[136:139]
    s_waitcnt vmcnt(23) lgkmcnt(2)                                       ; Wait vm=23 lds=2
    s_add_u32 m0, s45, 0                                                 ; GRDest b part=0
    v_mfma_f32_16x16x32_bf16 a[4:7], v[144:147], v[136:139], a[4:7]      ; MFMA m=1 n=0 k=0 a=v[144:147] b=v[136:139]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 a[8:11], v[148:151], v[136:139], a[8:11]    ; MFMA m=2 n=0 k=0 a=v[148:151] b=v[136:139]
    buffer_load_dwordx4 v3, s[48:51], 0 offen lds                        ; GR b part=0 iter=i+2
    ds_read_b128 v[204:207], v5 offset:10240                             ; LR b tile=5 k=1 iter=i+0 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[0:3], v[156:159], v[152:155], a[0:3]      ; MFMA m=0 n=0 k=1 a=v[156:159] b=v[152:155]
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    ds_read_b128 v[208:211], v4 offset:12288                             ; LR b tile=6 k=0 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[4:7], v[160:163], v[152:155], a[4:7]      ; MFMA m=1 n=0 k=1 a=v[160:163] b=v[152:155]
    ds_read_b128 v[212:215], v5 offset:12288                             ; LR b tile=6 k=1 iter=i+0 to=v[212:215]
    ds_read_b128 v[216:219], v4 offset:14336                             ; LR b tile=7 k=0 iter=i+0 to=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[8:11], v[164:167], v[152:155], a[8:11]    ; MFMA m=2 n=0 k=1 a=v[164:167] b=v[152:155]
    ds_read_b128 v[220:223], v5 offset:14336                             ; LR b tile=7 k=1 iter=i+0 to=v[220:223]
    v_xor_b32 v4, s47, v4                                                ; LRSwap b pointer=0
    v_mfma_f32_16x16x32_bf16 a[48:51], v[140:143], v[168:171], a[48:51]  ; MFMA m=0 n=1 k=0 a=v[140:143] b=v[168:171]
    v_xor_b32 v5, s47, v5                                                ; LRSwap b pointer=1
    v_mfma_f32_16x16x32_bf16 a[52:55], v[144:147], v[168:171], a[52:55]  ; MFMA m=1 n=1 k=0 a=v[144:147] b=v[168:171]
    ds_read_b128 v[224:227], v1 offset:6144                              ; LR a tile=3 k=0 iter=i+0 to=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[148:151], v[168:171], a[56:59]  ; MFMA m=2 n=1 k=0 a=v[148:151] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[48:51], v[156:159], v[172:175], a[48:51]  ; MFMA m=0 n=1 k=1 a=v[156:159] b=v[172:175]
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+2
    ds_read_b128 v[228:231], v1 offset:8192                              ; LR a tile=4 k=0 iter=i+0 to=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[160:163], v[172:175], a[52:55]  ; MFMA m=1 n=1 k=1 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[164:167], v[172:175], a[56:59]  ; MFMA m=2 n=1 k=1 a=v[164:167] b=v[172:175]
    ds_read_b128 v[232:235], v1 offset:10240                             ; LR a tile=5 k=0 iter=i+0 to=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[140:143], v[176:179], a[96:99]  ; MFMA m=0 n=2 k=0 a=v[140:143] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[144:147], v[176:179], a[100:103] ; MFMA m=1 n=2 k=0 a=v[144:147] b=v[176:179]
    s_add_u32 m0, s42, 2048                                              ; GRDest a part=1
    ds_read_b128 v[236:239], v2 offset:6144                              ; LR a tile=3 k=1 iter=i+0 to=v[236:239]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[148:151], v[176:179], a[104:107] ; MFMA m=2 n=2 k=0 a=v[148:151] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[156:159], v[180:183], a[96:99]  ; MFMA m=0 n=2 k=1 a=v[156:159] b=v[180:183]
    ds_read_b128 v[240:243], v2 offset:8192                              ; LR a tile=4 k=1 iter=i+0 to=v[240:243]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[160:163], v[180:183], a[100:103] ; MFMA m=1 n=2 k=1 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[164:167], v[180:183], a[104:107] ; MFMA m=2 n=2 k=1 a=v[164:167] b=v[180:183]
    ds_read_b128 v[244:247], v2 offset:10240                             ; LR a tile=5 k=1 iter=i+0 to=v[244:247]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[140:143], v[184:187], a[144:147] ; MFMA m=0 n=3 k=0 a=v[140:143] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[144:147], v[184:187], a[148:151] ; MFMA m=1 n=3 k=0 a=v[144:147] b=v[184:187]
    buffer_load_dwordx4 v0, s[16:19], s5 offen lds                       ; GR a part=1 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[152:155], v[148:151], v[184:187], a[152:155] ; MFMA m=2 n=3 k=0 a=v[148:151] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[156:159], v[188:191], a[144:147] ; MFMA m=0 n=3 k=1 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[160:163], v[188:191], a[148:151] ; MFMA m=1 n=3 k=1 a=v[160:163] b=v[188:191]
    s_add_u32 m0, s42, 4096                                              ; GRDest a part=2
    v_mfma_f32_16x16x32_bf16 a[152:155], v[164:167], v[188:191], a[152:155] ; MFMA m=2 n=3 k=1 a=v[164:167] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[140:143], v[192:195], a[192:195] ; MFMA m=0 n=4 k=0 a=v[140:143] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[144:147], v[192:195], a[196:199] ; MFMA m=1 n=4 k=0 a=v[144:147] b=v[192:195]
    s_waitcnt lgkmcnt(11)                                                ; Wait lds=11
    v_mfma_f32_16x16x32_bf16 a[200:203], v[148:151], v[192:195], a[200:203] ; MFMA m=2 n=4 k=0 a=v[148:151] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[156:159], v[196:199], a[192:195] ; MFMA m=0 n=4 k=1 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[160:163], v[196:199], a[196:199] ; MFMA m=1 n=4 k=1 a=v[160:163] b=v[196:199]
    buffer_load_dwordx4 v0, s[16:19], s6 offen lds                       ; GR a part=2 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[200:203], v[164:167], v[196:199], a[200:203] ; MFMA m=2 n=4 k=1 a=v[164:167] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[140:143], v[200:203], a[240:243] ; MFMA m=0 n=5 k=0 a=v[140:143] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[144:147], v[200:203], a[244:247] ; MFMA m=1 n=5 k=0 a=v[144:147] b=v[200:203]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 a[248:251], v[148:151], v[200:203], a[248:251] ; MFMA m=2 n=5 k=0 a=v[148:151] b=v[200:203]
    s_add_u32 m0, s45, 2048                                              ; GRDest b part=1
    v_mfma_f32_16x16x32_bf16 a[240:243], v[156:159], v[204:207], a[240:243] ; MFMA m=0 n=5 k=1 a=v[156:159] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[160:163], v[204:207], a[244:247] ; MFMA m=1 n=5 k=1 a=v[160:163] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[248:251], v[164:167], v[204:207], a[248:251] ; MFMA m=2 n=5 k=1 a=v[164:167] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[40:43], v[140:143], v[208:211], v[40:43]  ; MFMA m=0 n=6 k=0 a=v[140:143] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[144:147], v[208:211], v[44:47]  ; MFMA m=1 n=6 k=0 a=v[144:147] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[148:151], v[208:211], v[48:51]  ; MFMA m=2 n=6 k=0 a=v[148:151] b=v[208:211]
    buffer_load_dwordx4 v3, s[48:51], s22 offen lds                      ; GR b part=1 iter=i+2
    v_mfma_f32_16x16x32_bf16 v[40:43], v[156:159], v[212:215], v[40:43]  ; MFMA m=0 n=6 k=1 a=v[156:159] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[160:163], v[212:215], v[44:47]  ; MFMA m=1 n=6 k=1 a=v[160:163] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[164:167], v[212:215], v[48:51]  ; MFMA m=2 n=6 k=1 a=v[164:167] b=v[212:215]
    s_add_u32 m0, s45, 4096                                              ; GRDest b part=2
    v_mfma_f32_16x16x32_bf16 v[88:91], v[140:143], v[216:219], v[88:91]  ; MFMA m=0 n=7 k=0 a=v[140:143] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[92:95], v[144:147], v[216:219], v[92:95]  ; MFMA m=1 n=7 k=0 a=v[144:147] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[96:99], v[148:151], v[216:219], v[96:99]  ; MFMA m=2 n=7 k=0 a=v[148:151] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[88:91], v[156:159], v[220:223], v[88:91]  ; MFMA m=0 n=7 k=1 a=v[156:159] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[92:95], v[160:163], v[220:223], v[92:95]  ; MFMA m=1 n=7 k=1 a=v[160:163] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[96:99], v[164:167], v[220:223], v[96:99]  ; MFMA m=2 n=7 k=1 a=v[164:167] b=v[220:223]
    buffer_load_dwordx4 v3, s[48:51], s41 offen lds                      ; GR b part=2 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[12:15], v[224:227], v[136:139], a[12:15]  ; MFMA m=3 n=0 k=0 a=v[224:227] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[228:231], v[136:139], a[16:19]  ; MFMA m=4 n=0 k=0 a=v[228:231] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[232:235], v[136:139], a[20:23]  ; MFMA m=5 n=0 k=0 a=v[232:235] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[12:15], v[236:239], v[152:155], a[12:15]  ; MFMA m=3 n=0 k=1 a=v[236:239] b=v[152:155]
    s_add_u32 m0, s45, 0x1800                                            ; GRDest b part=3
    v_mfma_f32_16x16x32_bf16 a[16:19], v[240:243], v[152:155], a[16:19]  ; MFMA m=4 n=0 k=1 a=v[240:243] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[244:247], v[152:155], a[20:23]  ; MFMA m=5 n=0 k=1 a=v[244:247] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[224:227], v[168:171], a[60:63]  ; MFMA m=3 n=1 k=0 a=v[224:227] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[228:231], v[168:171], a[64:67]  ; MFMA m=4 n=1 k=0 a=v[228:231] b=v[168:171]
    ds_read_b128 v[140:143], v1 offset:12288                             ; LR a tile=6 k=0 iter=i+0 to=v[140:143]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[232:235], v[168:171], a[68:71]  ; MFMA m=5 n=1 k=0 a=v[232:235] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[236:239], v[172:175], a[60:63]  ; MFMA m=3 n=1 k=1 a=v[236:239] b=v[172:175]
    buffer_load_dwordx4 v3, s[48:51], s52 offen lds                      ; GR b part=3 iter=i+2
    ds_read_b128 v[144:147], v1 offset:14336                             ; LR a tile=7 k=0 iter=i+0 to=v[144:147]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[240:243], v[172:175], a[64:67]  ; MFMA m=4 n=1 k=1 a=v[240:243] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[244:247], v[172:175], a[68:71]  ; MFMA m=5 n=1 k=1 a=v[244:247] b=v[172:175]
    ds_read_b128 v[148:151], v1 offset:16384                             ; LR a tile=8 k=0 iter=i+0 to=v[148:151]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[224:227], v[176:179], a[108:111] ; MFMA m=3 n=2 k=0 a=v[224:227] b=v[176:179]
    s_add_u32 m0, s45, 0x2000                                            ; GRDest b part=4
    v_mfma_f32_16x16x32_bf16 a[112:115], v[228:231], v[176:179], a[112:115] ; MFMA m=4 n=2 k=0 a=v[228:231] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[116:119], v[232:235], v[176:179], a[116:119] ; MFMA m=5 n=2 k=0 a=v[232:235] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[236:239], v[180:183], a[108:111] ; MFMA m=3 n=2 k=1 a=v[236:239] b=v[180:183]
    s_waitcnt vmcnt(27)                                                  ; Wait vm=27
    v_mfma_f32_16x16x32_bf16 a[112:115], v[240:243], v[180:183], a[112:115] ; MFMA m=4 n=2 k=1 a=v[240:243] b=v[180:183]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 a[116:119], v[244:247], v[180:183], a[116:119] ; MFMA m=5 n=2 k=1 a=v[244:247] b=v[180:183]
    ds_read_b128 v[156:159], v2 offset:12288                             ; LR a tile=6 k=1 iter=i+0 to=v[156:159]
    ds_read_b128 v[160:163], v2 offset:14336                             ; LR a tile=7 k=1 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[156:159], v[224:227], v[184:187], a[156:159] ; MFMA m=3 n=3 k=0 a=v[224:227] b=v[184:187]
    buffer_load_dwordx4 v3, s[48:51], s53 offen lds                      ; GR b part=4 iter=i+2
    ds_read_b128 v[164:167], v2 offset:16384                             ; LR a tile=8 k=1 iter=i+0 to=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[228:231], v[184:187], a[160:163] ; MFMA m=4 n=3 k=0 a=v[228:231] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[164:167], v[232:235], v[184:187], a[164:167] ; MFMA m=5 n=3 k=0 a=v[232:235] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[156:159], v[236:239], v[188:191], a[156:159] ; MFMA m=3 n=3 k=1 a=v[236:239] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[240:243], v[188:191], a[160:163] ; MFMA m=4 n=3 k=1 a=v[240:243] b=v[188:191]
    s_add_u32 m0, s45, 0x2800                                            ; GRDest b part=5
    v_mfma_f32_16x16x32_bf16 a[164:167], v[244:247], v[188:191], a[164:167] ; MFMA m=5 n=3 k=1 a=v[244:247] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[224:227], v[192:195], a[204:207] ; MFMA m=3 n=4 k=0 a=v[224:227] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[228:231], v[192:195], a[208:211] ; MFMA m=4 n=4 k=0 a=v[228:231] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[212:215], v[232:235], v[192:195], a[212:215] ; MFMA m=5 n=4 k=0 a=v[232:235] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[236:239], v[196:199], a[204:207] ; MFMA m=3 n=4 k=1 a=v[236:239] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[240:243], v[196:199], a[208:211] ; MFMA m=4 n=4 k=1 a=v[240:243] b=v[196:199]
    buffer_load_dwordx4 v3, s[48:51], s54 offen lds                      ; GR b part=5 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[212:215], v[244:247], v[196:199], a[212:215] ; MFMA m=5 n=4 k=1 a=v[244:247] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[252:255], v[224:227], v[200:203], a[252:255] ; MFMA m=3 n=5 k=0 a=v[224:227] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[228:231], v[200:203], v[8:11]    ; MFMA m=4 n=5 k=0 a=v[228:231] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[232:235], v[200:203], v[12:15]  ; MFMA m=5 n=5 k=0 a=v[232:235] b=v[200:203]
    s_add_u32 m0, s45, 0x3000                                            ; GRDest b part=6
    v_mfma_f32_16x16x32_bf16 a[252:255], v[236:239], v[204:207], a[252:255] ; MFMA m=3 n=5 k=1 a=v[236:239] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[240:243], v[204:207], v[8:11]    ; MFMA m=4 n=5 k=1 a=v[240:243] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[244:247], v[204:207], v[12:15]  ; MFMA m=5 n=5 k=1 a=v[244:247] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[224:227], v[208:211], v[52:55]  ; MFMA m=3 n=6 k=0 a=v[224:227] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[228:231], v[208:211], v[56:59]  ; MFMA m=4 n=6 k=0 a=v[228:231] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[232:235], v[208:211], v[60:63]  ; MFMA m=5 n=6 k=0 a=v[232:235] b=v[208:211]
    buffer_load_dwordx4 v3, s[48:51], s55 offen lds                      ; GR b part=6 iter=i+2
    v_mfma_f32_16x16x32_bf16 v[52:55], v[236:239], v[212:215], v[52:55]  ; MFMA m=3 n=6 k=1 a=v[236:239] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[240:243], v[212:215], v[56:59]  ; MFMA m=4 n=6 k=1 a=v[240:243] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[244:247], v[212:215], v[60:63]  ; MFMA m=5 n=6 k=1 a=v[244:247] b=v[212:215]
    s_add_u32 m0, s45, 0x3800                                            ; GRDest b part=7
    v_mfma_f32_16x16x32_bf16 v[100:103], v[224:227], v[216:219], v[100:103] ; MFMA m=3 n=7 k=0 a=v[224:227] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[228:231], v[216:219], v[104:107] ; MFMA m=4 n=7 k=0 a=v[228:231] b=v[216:219]
    s_xor_b32 s45, s45, s46                                              ; GRLDSwap b
    v_mfma_f32_16x16x32_bf16 v[108:111], v[232:235], v[216:219], v[108:111] ; MFMA m=5 n=7 k=0 a=v[232:235] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[236:239], v[220:223], v[100:103] ; MFMA m=3 n=7 k=1 a=v[236:239] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[240:243], v[220:223], v[104:107] ; MFMA m=4 n=7 k=1 a=v[240:243] b=v[220:223]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 v[108:111], v[244:247], v[220:223], v[108:111] ; MFMA m=5 n=7 k=1 a=v[244:247] b=v[220:223]
    buffer_load_dwordx4 v3, s[48:51], s56 offen lds                      ; GR b part=7 iter=i+2
    s_add_u32 s48, s48, 128                                              ; GRPtrInc b lo
    v_mfma_f32_16x16x32_bf16 a[24:27], v[140:143], v[136:139], a[24:27]  ; MFMA m=6 n=0 k=0 a=v[140:143] b=v[136:139]
    s_addc_u32 s49, s49, 0                                               ; GRPtrInc b hi
    v_mfma_f32_16x16x32_bf16 a[28:31], v[144:147], v[136:139], a[28:31]  ; MFMA m=7 n=0 k=0 a=v[144:147] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[148:151], v[136:139], a[32:35]  ; MFMA m=8 n=0 k=0 a=v[148:151] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[156:159], v[152:155], a[24:27]  ; MFMA m=6 n=0 k=1 a=v[156:159] b=v[152:155]
    s_add_u32 m0, s42, 0x1800                                            ; GRDest a part=3
    v_mfma_f32_16x16x32_bf16 a[28:31], v[160:163], v[152:155], a[28:31]  ; MFMA m=7 n=0 k=1 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[164:167], v[152:155], a[32:35]  ; MFMA m=8 n=0 k=1 a=v[164:167] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[140:143], v[168:171], a[72:75]  ; MFMA m=6 n=1 k=0 a=v[140:143] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[144:147], v[168:171], a[76:79]  ; MFMA m=7 n=1 k=0 a=v[144:147] b=v[168:171]
    ds_read_b128 v[224:227], v1 offset:18432                             ; LR a tile=9 k=0 iter=i+0 to=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[148:151], v[168:171], a[80:83]  ; MFMA m=8 n=1 k=0 a=v[148:151] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[156:159], v[172:175], a[72:75]  ; MFMA m=6 n=1 k=1 a=v[156:159] b=v[172:175]
    buffer_load_dwordx4 v0, s[16:19], s7 offen lds                       ; GR a part=3 iter=i+2
    ds_read_b128 v[228:231], v1 offset:20480                             ; LR a tile=10 k=0 iter=i+0 to=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[160:163], v[172:175], a[76:79]  ; MFMA m=7 n=1 k=1 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[164:167], v[172:175], a[80:83]  ; MFMA m=8 n=1 k=1 a=v[164:167] b=v[172:175]
    ds_read_b128 v[232:235], v1 offset:22528                             ; LR a tile=11 k=0 iter=i+0 to=v[232:235]
    v_xor_b32 v1, s44, v1                                                ; LRSwap a pointer=0
    v_mfma_f32_16x16x32_bf16 a[120:123], v[140:143], v[176:179], a[120:123] ; MFMA m=6 n=2 k=0 a=v[140:143] b=v[176:179]
    s_add_u32 m0, s42, 0x2000                                            ; GRDest a part=4
    v_mfma_f32_16x16x32_bf16 a[124:127], v[144:147], v[176:179], a[124:127] ; MFMA m=7 n=2 k=0 a=v[144:147] b=v[176:179]
    ds_read_b128 v[236:239], v2 offset:18432                             ; LR a tile=9 k=1 iter=i+0 to=v[236:239]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[148:151], v[176:179], a[128:131] ; MFMA m=8 n=2 k=0 a=v[148:151] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[120:123], v[156:159], v[180:183], a[120:123] ; MFMA m=6 n=2 k=1 a=v[156:159] b=v[180:183]
    ds_read_b128 v[240:243], v2 offset:20480                             ; LR a tile=10 k=1 iter=i+0 to=v[240:243]
    v_mfma_f32_16x16x32_bf16 a[124:127], v[160:163], v[180:183], a[124:127] ; MFMA m=7 n=2 k=1 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[164:167], v[180:183], a[128:131] ; MFMA m=8 n=2 k=1 a=v[164:167] b=v[180:183]
    ds_read_b128 v[244:247], v2 offset:22528                             ; LR a tile=11 k=1 iter=i+0 to=v[244:247]
    v_xor_b32 v2, s44, v2                                                ; LRSwap a pointer=1
    v_mfma_f32_16x16x32_bf16 a[168:171], v[140:143], v[184:187], a[168:171] ; MFMA m=6 n=3 k=0 a=v[140:143] b=v[184:187]
    buffer_load_dwordx4 v0, s[16:19], s8 offen lds                       ; GR a part=4 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[172:175], v[144:147], v[184:187], a[172:175] ; MFMA m=7 n=3 k=0 a=v[144:147] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[176:179], v[148:151], v[184:187], a[176:179] ; MFMA m=8 n=3 k=0 a=v[148:151] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[168:171], v[156:159], v[188:191], a[168:171] ; MFMA m=6 n=3 k=1 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[172:175], v[160:163], v[188:191], a[172:175] ; MFMA m=7 n=3 k=1 a=v[160:163] b=v[188:191]
    s_add_u32 m0, s42, 0x2800                                            ; GRDest a part=5
    v_mfma_f32_16x16x32_bf16 a[176:179], v[164:167], v[188:191], a[176:179] ; MFMA m=8 n=3 k=1 a=v[164:167] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[216:219], v[140:143], v[192:195], a[216:219] ; MFMA m=6 n=4 k=0 a=v[140:143] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[220:223], v[144:147], v[192:195], a[220:223] ; MFMA m=7 n=4 k=0 a=v[144:147] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[148:151], v[192:195], a[224:227] ; MFMA m=8 n=4 k=0 a=v[148:151] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[216:219], v[156:159], v[196:199], a[216:219] ; MFMA m=6 n=4 k=1 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[220:223], v[160:163], v[196:199], a[220:223] ; MFMA m=7 n=4 k=1 a=v[160:163] b=v[196:199]
    buffer_load_dwordx4 v0, s[16:19], s9 offen lds                       ; GR a part=5 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[224:227], v[164:167], v[196:199], a[224:227] ; MFMA m=8 n=4 k=1 a=v[164:167] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[140:143], v[200:203], v[16:19]  ; MFMA m=6 n=5 k=0 a=v[140:143] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[144:147], v[200:203], v[20:23]  ; MFMA m=7 n=5 k=0 a=v[144:147] b=v[200:203]
    s_waitcnt vmcnt(25) lgkmcnt(0)                                       ; Wait vm=25 lds=0
    s_add_u32 m0, s42, 0x3000                                            ; GRDest a part=6
    v_mfma_f32_16x16x32_bf16 v[24:27], v[148:151], v[200:203], v[24:27]  ; MFMA m=8 n=5 k=0 a=v[148:151] b=v[200:203]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[16:19], v[156:159], v[204:207], v[16:19]  ; MFMA m=6 n=5 k=1 a=v[156:159] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[160:163], v[204:207], v[20:23]  ; MFMA m=7 n=5 k=1 a=v[160:163] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[164:167], v[204:207], v[24:27]  ; MFMA m=8 n=5 k=1 a=v[164:167] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[140:143], v[208:211], v[64:67]  ; MFMA m=6 n=6 k=0 a=v[140:143] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[144:147], v[208:211], v[68:71]  ; MFMA m=7 n=6 k=0 a=v[144:147] b=v[208:211]
    buffer_load_dwordx4 v0, s[16:19], s10 offen lds                      ; GR a part=6 iter=i+2
    v_mfma_f32_16x16x32_bf16 v[72:75], v[148:151], v[208:211], v[72:75]  ; MFMA m=8 n=6 k=0 a=v[148:151] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[156:159], v[212:215], v[64:67]  ; MFMA m=6 n=6 k=1 a=v[156:159] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[160:163], v[212:215], v[68:71]  ; MFMA m=7 n=6 k=1 a=v[160:163] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[72:75], v[164:167], v[212:215], v[72:75]  ; MFMA m=8 n=6 k=1 a=v[164:167] b=v[212:215]
    s_add_u32 m0, s42, 0x3800                                            ; GRDest a part=7
    v_mfma_f32_16x16x32_bf16 v[112:115], v[140:143], v[216:219], v[112:115] ; MFMA m=6 n=7 k=0 a=v[140:143] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[116:119], v[144:147], v[216:219], v[116:119] ; MFMA m=7 n=7 k=0 a=v[144:147] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[120:123], v[148:151], v[216:219], v[120:123] ; MFMA m=8 n=7 k=0 a=v[148:151] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[112:115], v[156:159], v[220:223], v[112:115] ; MFMA m=6 n=7 k=1 a=v[156:159] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[116:119], v[160:163], v[220:223], v[116:119] ; MFMA m=7 n=7 k=1 a=v[160:163] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[120:123], v[164:167], v[220:223], v[120:123] ; MFMA m=8 n=7 k=1 a=v[164:167] b=v[220:223]
    buffer_load_dwordx4 v0, s[16:19], s11 offen lds                      ; GR a part=7 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[36:39], v[224:227], v[136:139], a[36:39]  ; MFMA m=9 n=0 k=0 a=v[224:227] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[228:231], v[136:139], a[40:43]  ; MFMA m=10 n=0 k=0 a=v[228:231] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[232:235], v[136:139], a[44:47]  ; MFMA m=11 n=0 k=0 a=v[232:235] b=v[136:139]
    ds_read_b128 v[136:139], v4                                          ; LR b tile=0 k=0 iter=i+1 to=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[236:239], v[152:155], a[36:39]  ; MFMA m=9 n=0 k=1 a=v[236:239] b=v[152:155]
    s_add_u32 m0, s42, 0x4000                                            ; GRDest a part=8
    v_mfma_f32_16x16x32_bf16 a[40:43], v[240:243], v[152:155], a[40:43]  ; MFMA m=10 n=0 k=1 a=v[240:243] b=v[152:155]
    ds_read_b128 v[140:143], v1                                          ; LR a tile=0 k=0 iter=i+1 to=v[140:143]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[244:247], v[152:155], a[44:47]  ; MFMA m=11 n=0 k=1 a=v[244:247] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[224:227], v[168:171], a[84:87]  ; MFMA m=9 n=1 k=0 a=v[224:227] b=v[168:171]
    ds_read_b128 v[144:147], v1 offset:2048                              ; LR a tile=1 k=0 iter=i+1 to=v[144:147]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[228:231], v[168:171], a[88:91]  ; MFMA m=10 n=1 k=0 a=v[228:231] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[232:235], v[168:171], a[92:95]  ; MFMA m=11 n=1 k=0 a=v[232:235] b=v[168:171]
    ds_read_b128 v[148:151], v1 offset:4096                              ; LR a tile=2 k=0 iter=i+1 to=v[148:151]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[236:239], v[172:175], a[84:87]  ; MFMA m=9 n=1 k=1 a=v[236:239] b=v[172:175]
    buffer_load_dwordx4 v0, s[16:19], s14 offen lds                      ; GR a part=8 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[88:91], v[240:243], v[172:175], a[88:91]  ; MFMA m=10 n=1 k=1 a=v[240:243] b=v[172:175]
    ds_read_b128 v[152:155], v5                                          ; LR b tile=0 k=1 iter=i+1 to=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[244:247], v[172:175], a[92:95]  ; MFMA m=11 n=1 k=1 a=v[244:247] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[224:227], v[176:179], a[132:135] ; MFMA m=9 n=2 k=0 a=v[224:227] b=v[176:179]
    s_add_u32 m0, s42, 0x4800                                            ; GRDest a part=9
    ds_read_b128 v[156:159], v2                                          ; LR a tile=0 k=1 iter=i+1 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[228:231], v[176:179], a[136:139] ; MFMA m=10 n=2 k=0 a=v[228:231] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[232:235], v[176:179], a[140:143] ; MFMA m=11 n=2 k=0 a=v[232:235] b=v[176:179]
    ds_read_b128 v[160:163], v2 offset:2048                              ; LR a tile=1 k=1 iter=i+1 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[236:239], v[180:183], a[132:135] ; MFMA m=9 n=2 k=1 a=v[236:239] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[240:243], v[180:183], a[136:139] ; MFMA m=10 n=2 k=1 a=v[240:243] b=v[180:183]
    ds_read_b128 v[164:167], v2 offset:4096                              ; LR a tile=2 k=1 iter=i+1 to=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[244:247], v[180:183], a[140:143] ; MFMA m=11 n=2 k=1 a=v[244:247] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[224:227], v[184:187], a[180:183] ; MFMA m=9 n=3 k=0 a=v[224:227] b=v[184:187]
    buffer_load_dwordx4 v0, s[16:19], s15 offen lds                      ; GR a part=9 iter=i+2
    ds_read_b128 v[168:171], v4 offset:2048                              ; LR b tile=1 k=0 iter=i+1 to=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[228:231], v[184:187], a[184:187] ; MFMA m=10 n=3 k=0 a=v[228:231] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[232:235], v[184:187], a[188:191] ; MFMA m=11 n=3 k=0 a=v[232:235] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[236:239], v[188:191], a[180:183] ; MFMA m=9 n=3 k=1 a=v[236:239] b=v[188:191]
    ds_read_b128 v[172:175], v5 offset:2048                              ; LR b tile=1 k=1 iter=i+1 to=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[240:243], v[188:191], a[184:187] ; MFMA m=10 n=3 k=1 a=v[240:243] b=v[188:191]
    s_add_u32 m0, s42, 0x5000                                            ; GRDest a part=10
    v_mfma_f32_16x16x32_bf16 a[188:191], v[244:247], v[188:191], a[188:191] ; MFMA m=11 n=3 k=1 a=v[244:247] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[224:227], v[192:195], a[228:231] ; MFMA m=9 n=4 k=0 a=v[224:227] b=v[192:195]
    ds_read_b128 v[176:179], v4 offset:4096                              ; LR b tile=2 k=0 iter=i+1 to=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[228:231], v[192:195], a[232:235] ; MFMA m=10 n=4 k=0 a=v[228:231] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[232:235], v[192:195], a[236:239] ; MFMA m=11 n=4 k=0 a=v[232:235] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[236:239], v[196:199], a[228:231] ; MFMA m=9 n=4 k=1 a=v[236:239] b=v[196:199]
    ds_read_b128 v[180:183], v5 offset:4096                              ; LR b tile=2 k=1 iter=i+1 to=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[240:243], v[196:199], a[232:235] ; MFMA m=10 n=4 k=1 a=v[240:243] b=v[196:199]
    buffer_load_dwordx4 v0, s[16:19], s20 offen lds                      ; GR a part=10 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[236:239], v[244:247], v[196:199], a[236:239] ; MFMA m=11 n=4 k=1 a=v[244:247] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[224:227], v[200:203], v[28:31]  ; MFMA m=9 n=5 k=0 a=v[224:227] b=v[200:203]
    ds_read_b128 v[184:187], v4 offset:6144                              ; LR b tile=3 k=0 iter=i+1 to=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[228:231], v[200:203], v[32:35]  ; MFMA m=10 n=5 k=0 a=v[228:231] b=v[200:203]
    s_add_u32 m0, s42, 0x5800                                            ; GRDest a part=11
    v_mfma_f32_16x16x32_bf16 v[36:39], v[232:235], v[200:203], v[36:39]  ; MFMA m=11 n=5 k=0 a=v[232:235] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[236:239], v[204:207], v[28:31]  ; MFMA m=9 n=5 k=1 a=v[236:239] b=v[204:207]
    ds_read_b128 v[188:191], v5 offset:6144                              ; LR b tile=3 k=1 iter=i+1 to=v[188:191]
    s_xor_b32 s42, s42, s43                                              ; GRLDSwap a
    v_mfma_f32_16x16x32_bf16 v[32:35], v[240:243], v[204:207], v[32:35]  ; MFMA m=10 n=5 k=1 a=v[240:243] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[36:39], v[244:247], v[204:207], v[36:39]  ; MFMA m=11 n=5 k=1 a=v[244:247] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[224:227], v[208:211], v[76:79]  ; MFMA m=9 n=6 k=0 a=v[224:227] b=v[208:211]
    ds_read_b128 v[192:195], v4 offset:8192                              ; LR b tile=4 k=0 iter=i+1 to=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[228:231], v[208:211], v[80:83]  ; MFMA m=10 n=6 k=0 a=v[228:231] b=v[208:211]
    buffer_load_dwordx4 v0, s[16:19], s21 offen lds                      ; GR a part=11 iter=i+2
    s_add_u32 s16, s16, 128                                              ; GRPtrInc a lo
    v_mfma_f32_16x16x32_bf16 v[84:87], v[232:235], v[208:211], v[84:87]  ; MFMA m=11 n=6 k=0 a=v[232:235] b=v[208:211]
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    s_sub_u32 s1, s1, 1                                                  ; Loop count
    v_mfma_f32_16x16x32_bf16 v[76:79], v[236:239], v[212:215], v[76:79]  ; MFMA m=9 n=6 k=1 a=v[236:239] b=v[212:215]
    ds_read_b128 v[196:199], v5 offset:8192                              ; LR b tile=4 k=1 iter=i+1 to=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[240:243], v[212:215], v[80:83]  ; MFMA m=10 n=6 k=1 a=v[240:243] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[244:247], v[212:215], v[84:87]  ; MFMA m=11 n=6 k=1 a=v[244:247] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[224:227], v[216:219], v[124:127] ; MFMA m=9 n=7 k=0 a=v[224:227] b=v[216:219]
    ds_read_b128 v[200:203], v4 offset:10240                             ; LR b tile=5 k=0 iter=i+1 to=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[228:231], v[216:219], v[128:131] ; MFMA m=10 n=7 k=0 a=v[228:231] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[232:235], v[216:219], v[132:135] ; MFMA m=11 n=7 k=0 a=v[232:235] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[236:239], v[220:223], v[124:127] ; MFMA m=9 n=7 k=1 a=v[236:239] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[240:243], v[220:223], v[128:131] ; MFMA m=10 n=7 k=1 a=v[240:243] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[244:247], v[220:223], v[132:135] ; MFMA m=11 n=7 k=1 a=v[244:247] b=v[220:223]
    s_cbranch_scc0 .Lbf16_384x256x64.mainloop                            ; Loop to mainloop while left > 2
.Lbf16_384x256x64.ngll:
    s_waitcnt lgkmcnt(14)                                                ; Wait lds=14
    v_mfma_f32_16x16x32_bf16 a[0:3], v[140:143], v[136:139], a[0:3]      ; MFMA m=0 n=0 k=0 a=v[140:143] b=v[136:139]
    s_waitcnt vmcnt(23) lgkmcnt(0)                                       ; Wait vm=23 lds=0
    v_mfma_f32_16x16x32_bf16 a[4:7], v[144:147], v[136:139], a[4:7]      ; MFMA m=1 n=0 k=0 a=v[144:147] b=v[136:139]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 a[8:11], v[148:151], v[136:139], a[8:11]    ; MFMA m=2 n=0 k=0 a=v[148:151] b=v[136:139]
    ds_read_b128 v[204:207], v5 offset:10240                             ; LR b tile=5 k=1 iter=i+0 to=v[204:207]
    ds_read_b128 v[208:211], v4 offset:12288                             ; LR b tile=6 k=0 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[0:3], v[156:159], v[152:155], a[0:3]      ; MFMA m=0 n=0 k=1 a=v[156:159] b=v[152:155]
    ds_read_b128 v[212:215], v5 offset:12288                             ; LR b tile=6 k=1 iter=i+0 to=v[212:215]
    ds_read_b128 v[216:219], v4 offset:14336                             ; LR b tile=7 k=0 iter=i+0 to=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[4:7], v[160:163], v[152:155], a[4:7]      ; MFMA m=1 n=0 k=1 a=v[160:163] b=v[152:155]
    v_xor_b32 v4, s47, v4                                                ; LRSwap b pointer=0
    v_mfma_f32_16x16x32_bf16 a[8:11], v[164:167], v[152:155], a[8:11]    ; MFMA m=2 n=0 k=1 a=v[164:167] b=v[152:155]
    ds_read_b128 v[220:223], v5 offset:14336                             ; LR b tile=7 k=1 iter=i+0 to=v[220:223]
    v_xor_b32 v5, s47, v5                                                ; LRSwap b pointer=1
    v_mfma_f32_16x16x32_bf16 a[48:51], v[140:143], v[168:171], a[48:51]  ; MFMA m=0 n=1 k=0 a=v[140:143] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[144:147], v[168:171], a[52:55]  ; MFMA m=1 n=1 k=0 a=v[144:147] b=v[168:171]
    ds_read_b128 v[224:227], v1 offset:6144                              ; LR a tile=3 k=0 iter=i+0 to=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[148:151], v[168:171], a[56:59]  ; MFMA m=2 n=1 k=0 a=v[148:151] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[48:51], v[156:159], v[172:175], a[48:51]  ; MFMA m=0 n=1 k=1 a=v[156:159] b=v[172:175]
    ds_read_b128 v[228:231], v1 offset:8192                              ; LR a tile=4 k=0 iter=i+0 to=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[160:163], v[172:175], a[52:55]  ; MFMA m=1 n=1 k=1 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[164:167], v[172:175], a[56:59]  ; MFMA m=2 n=1 k=1 a=v[164:167] b=v[172:175]
    ds_read_b128 v[232:235], v1 offset:10240                             ; LR a tile=5 k=0 iter=i+0 to=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[140:143], v[176:179], a[96:99]  ; MFMA m=0 n=2 k=0 a=v[140:143] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[144:147], v[176:179], a[100:103] ; MFMA m=1 n=2 k=0 a=v[144:147] b=v[176:179]
    ds_read_b128 v[236:239], v2 offset:6144                              ; LR a tile=3 k=1 iter=i+0 to=v[236:239]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[148:151], v[176:179], a[104:107] ; MFMA m=2 n=2 k=0 a=v[148:151] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[156:159], v[180:183], a[96:99]  ; MFMA m=0 n=2 k=1 a=v[156:159] b=v[180:183]
    ds_read_b128 v[240:243], v2 offset:8192                              ; LR a tile=4 k=1 iter=i+0 to=v[240:243]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[160:163], v[180:183], a[100:103] ; MFMA m=1 n=2 k=1 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[164:167], v[180:183], a[104:107] ; MFMA m=2 n=2 k=1 a=v[164:167] b=v[180:183]
    ds_read_b128 v[244:247], v2 offset:10240                             ; LR a tile=5 k=1 iter=i+0 to=v[244:247]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[140:143], v[184:187], a[144:147] ; MFMA m=0 n=3 k=0 a=v[140:143] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[144:147], v[184:187], a[148:151] ; MFMA m=1 n=3 k=0 a=v[144:147] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[148:151], v[184:187], a[152:155] ; MFMA m=2 n=3 k=0 a=v[148:151] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[156:159], v[188:191], a[144:147] ; MFMA m=0 n=3 k=1 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[160:163], v[188:191], a[148:151] ; MFMA m=1 n=3 k=1 a=v[160:163] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[164:167], v[188:191], a[152:155] ; MFMA m=2 n=3 k=1 a=v[164:167] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[140:143], v[192:195], a[192:195] ; MFMA m=0 n=4 k=0 a=v[140:143] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[144:147], v[192:195], a[196:199] ; MFMA m=1 n=4 k=0 a=v[144:147] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[200:203], v[148:151], v[192:195], a[200:203] ; MFMA m=2 n=4 k=0 a=v[148:151] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[156:159], v[196:199], a[192:195] ; MFMA m=0 n=4 k=1 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[160:163], v[196:199], a[196:199] ; MFMA m=1 n=4 k=1 a=v[160:163] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[200:203], v[164:167], v[196:199], a[200:203] ; MFMA m=2 n=4 k=1 a=v[164:167] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[140:143], v[200:203], a[240:243] ; MFMA m=0 n=5 k=0 a=v[140:143] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[144:147], v[200:203], a[244:247] ; MFMA m=1 n=5 k=0 a=v[144:147] b=v[200:203]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 a[248:251], v[148:151], v[200:203], a[248:251] ; MFMA m=2 n=5 k=0 a=v[148:151] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[156:159], v[204:207], a[240:243] ; MFMA m=0 n=5 k=1 a=v[156:159] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[160:163], v[204:207], a[244:247] ; MFMA m=1 n=5 k=1 a=v[160:163] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[248:251], v[164:167], v[204:207], a[248:251] ; MFMA m=2 n=5 k=1 a=v[164:167] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[40:43], v[140:143], v[208:211], v[40:43]  ; MFMA m=0 n=6 k=0 a=v[140:143] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[144:147], v[208:211], v[44:47]  ; MFMA m=1 n=6 k=0 a=v[144:147] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[148:151], v[208:211], v[48:51]  ; MFMA m=2 n=6 k=0 a=v[148:151] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[40:43], v[156:159], v[212:215], v[40:43]  ; MFMA m=0 n=6 k=1 a=v[156:159] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[160:163], v[212:215], v[44:47]  ; MFMA m=1 n=6 k=1 a=v[160:163] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[164:167], v[212:215], v[48:51]  ; MFMA m=2 n=6 k=1 a=v[164:167] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[88:91], v[140:143], v[216:219], v[88:91]  ; MFMA m=0 n=7 k=0 a=v[140:143] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[92:95], v[144:147], v[216:219], v[92:95]  ; MFMA m=1 n=7 k=0 a=v[144:147] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[96:99], v[148:151], v[216:219], v[96:99]  ; MFMA m=2 n=7 k=0 a=v[148:151] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[88:91], v[156:159], v[220:223], v[88:91]  ; MFMA m=0 n=7 k=1 a=v[156:159] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[92:95], v[160:163], v[220:223], v[92:95]  ; MFMA m=1 n=7 k=1 a=v[160:163] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[96:99], v[164:167], v[220:223], v[96:99]  ; MFMA m=2 n=7 k=1 a=v[164:167] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[12:15], v[224:227], v[136:139], a[12:15]  ; MFMA m=3 n=0 k=0 a=v[224:227] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[228:231], v[136:139], a[16:19]  ; MFMA m=4 n=0 k=0 a=v[228:231] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[232:235], v[136:139], a[20:23]  ; MFMA m=5 n=0 k=0 a=v[232:235] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[12:15], v[236:239], v[152:155], a[12:15]  ; MFMA m=3 n=0 k=1 a=v[236:239] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[240:243], v[152:155], a[16:19]  ; MFMA m=4 n=0 k=1 a=v[240:243] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[244:247], v[152:155], a[20:23]  ; MFMA m=5 n=0 k=1 a=v[244:247] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[224:227], v[168:171], a[60:63]  ; MFMA m=3 n=1 k=0 a=v[224:227] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[228:231], v[168:171], a[64:67]  ; MFMA m=4 n=1 k=0 a=v[228:231] b=v[168:171]
    ds_read_b128 v[140:143], v1 offset:12288                             ; LR a tile=6 k=0 iter=i+0 to=v[140:143]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[232:235], v[168:171], a[68:71]  ; MFMA m=5 n=1 k=0 a=v[232:235] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[236:239], v[172:175], a[60:63]  ; MFMA m=3 n=1 k=1 a=v[236:239] b=v[172:175]
    ds_read_b128 v[144:147], v1 offset:14336                             ; LR a tile=7 k=0 iter=i+0 to=v[144:147]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[240:243], v[172:175], a[64:67]  ; MFMA m=4 n=1 k=1 a=v[240:243] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[244:247], v[172:175], a[68:71]  ; MFMA m=5 n=1 k=1 a=v[244:247] b=v[172:175]
    ds_read_b128 v[148:151], v1 offset:16384                             ; LR a tile=8 k=0 iter=i+0 to=v[148:151]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[224:227], v[176:179], a[108:111] ; MFMA m=3 n=2 k=0 a=v[224:227] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[228:231], v[176:179], a[112:115] ; MFMA m=4 n=2 k=0 a=v[228:231] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[116:119], v[232:235], v[176:179], a[116:119] ; MFMA m=5 n=2 k=0 a=v[232:235] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[236:239], v[180:183], a[108:111] ; MFMA m=3 n=2 k=1 a=v[236:239] b=v[180:183]
    s_waitcnt vmcnt(20)                                                  ; Wait vm=20
    v_mfma_f32_16x16x32_bf16 a[112:115], v[240:243], v[180:183], a[112:115] ; MFMA m=4 n=2 k=1 a=v[240:243] b=v[180:183]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 a[116:119], v[244:247], v[180:183], a[116:119] ; MFMA m=5 n=2 k=1 a=v[244:247] b=v[180:183]
    ds_read_b128 v[156:159], v2 offset:12288                             ; LR a tile=6 k=1 iter=i+0 to=v[156:159]
    ds_read_b128 v[160:163], v2 offset:14336                             ; LR a tile=7 k=1 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[156:159], v[224:227], v[184:187], a[156:159] ; MFMA m=3 n=3 k=0 a=v[224:227] b=v[184:187]
    ds_read_b128 v[164:167], v2 offset:16384                             ; LR a tile=8 k=1 iter=i+0 to=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[228:231], v[184:187], a[160:163] ; MFMA m=4 n=3 k=0 a=v[228:231] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[164:167], v[232:235], v[184:187], a[164:167] ; MFMA m=5 n=3 k=0 a=v[232:235] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[156:159], v[236:239], v[188:191], a[156:159] ; MFMA m=3 n=3 k=1 a=v[236:239] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[240:243], v[188:191], a[160:163] ; MFMA m=4 n=3 k=1 a=v[240:243] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[164:167], v[244:247], v[188:191], a[164:167] ; MFMA m=5 n=3 k=1 a=v[244:247] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[224:227], v[192:195], a[204:207] ; MFMA m=3 n=4 k=0 a=v[224:227] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[228:231], v[192:195], a[208:211] ; MFMA m=4 n=4 k=0 a=v[228:231] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[212:215], v[232:235], v[192:195], a[212:215] ; MFMA m=5 n=4 k=0 a=v[232:235] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[236:239], v[196:199], a[204:207] ; MFMA m=3 n=4 k=1 a=v[236:239] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[240:243], v[196:199], a[208:211] ; MFMA m=4 n=4 k=1 a=v[240:243] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[212:215], v[244:247], v[196:199], a[212:215] ; MFMA m=5 n=4 k=1 a=v[244:247] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[252:255], v[224:227], v[200:203], a[252:255] ; MFMA m=3 n=5 k=0 a=v[224:227] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[228:231], v[200:203], v[8:11]    ; MFMA m=4 n=5 k=0 a=v[228:231] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[232:235], v[200:203], v[12:15]  ; MFMA m=5 n=5 k=0 a=v[232:235] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[252:255], v[236:239], v[204:207], a[252:255] ; MFMA m=3 n=5 k=1 a=v[236:239] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[240:243], v[204:207], v[8:11]    ; MFMA m=4 n=5 k=1 a=v[240:243] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[244:247], v[204:207], v[12:15]  ; MFMA m=5 n=5 k=1 a=v[244:247] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[224:227], v[208:211], v[52:55]  ; MFMA m=3 n=6 k=0 a=v[224:227] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[228:231], v[208:211], v[56:59]  ; MFMA m=4 n=6 k=0 a=v[228:231] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[232:235], v[208:211], v[60:63]  ; MFMA m=5 n=6 k=0 a=v[232:235] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[236:239], v[212:215], v[52:55]  ; MFMA m=3 n=6 k=1 a=v[236:239] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[240:243], v[212:215], v[56:59]  ; MFMA m=4 n=6 k=1 a=v[240:243] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[244:247], v[212:215], v[60:63]  ; MFMA m=5 n=6 k=1 a=v[244:247] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[224:227], v[216:219], v[100:103] ; MFMA m=3 n=7 k=0 a=v[224:227] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[228:231], v[216:219], v[104:107] ; MFMA m=4 n=7 k=0 a=v[228:231] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[108:111], v[232:235], v[216:219], v[108:111] ; MFMA m=5 n=7 k=0 a=v[232:235] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[236:239], v[220:223], v[100:103] ; MFMA m=3 n=7 k=1 a=v[236:239] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[240:243], v[220:223], v[104:107] ; MFMA m=4 n=7 k=1 a=v[240:243] b=v[220:223]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 v[108:111], v[244:247], v[220:223], v[108:111] ; MFMA m=5 n=7 k=1 a=v[244:247] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[140:143], v[136:139], a[24:27]  ; MFMA m=6 n=0 k=0 a=v[140:143] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[144:147], v[136:139], a[28:31]  ; MFMA m=7 n=0 k=0 a=v[144:147] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[148:151], v[136:139], a[32:35]  ; MFMA m=8 n=0 k=0 a=v[148:151] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[156:159], v[152:155], a[24:27]  ; MFMA m=6 n=0 k=1 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[160:163], v[152:155], a[28:31]  ; MFMA m=7 n=0 k=1 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[164:167], v[152:155], a[32:35]  ; MFMA m=8 n=0 k=1 a=v[164:167] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[140:143], v[168:171], a[72:75]  ; MFMA m=6 n=1 k=0 a=v[140:143] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[144:147], v[168:171], a[76:79]  ; MFMA m=7 n=1 k=0 a=v[144:147] b=v[168:171]
    ds_read_b128 v[224:227], v1 offset:18432                             ; LR a tile=9 k=0 iter=i+0 to=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[148:151], v[168:171], a[80:83]  ; MFMA m=8 n=1 k=0 a=v[148:151] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[156:159], v[172:175], a[72:75]  ; MFMA m=6 n=1 k=1 a=v[156:159] b=v[172:175]
    ds_read_b128 v[228:231], v1 offset:20480                             ; LR a tile=10 k=0 iter=i+0 to=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[160:163], v[172:175], a[76:79]  ; MFMA m=7 n=1 k=1 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[164:167], v[172:175], a[80:83]  ; MFMA m=8 n=1 k=1 a=v[164:167] b=v[172:175]
    ds_read_b128 v[232:235], v1 offset:22528                             ; LR a tile=11 k=0 iter=i+0 to=v[232:235]
    v_xor_b32 v1, s44, v1                                                ; LRSwap a pointer=0
    v_mfma_f32_16x16x32_bf16 a[120:123], v[140:143], v[176:179], a[120:123] ; MFMA m=6 n=2 k=0 a=v[140:143] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[124:127], v[144:147], v[176:179], a[124:127] ; MFMA m=7 n=2 k=0 a=v[144:147] b=v[176:179]
    ds_read_b128 v[236:239], v2 offset:18432                             ; LR a tile=9 k=1 iter=i+0 to=v[236:239]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[148:151], v[176:179], a[128:131] ; MFMA m=8 n=2 k=0 a=v[148:151] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[120:123], v[156:159], v[180:183], a[120:123] ; MFMA m=6 n=2 k=1 a=v[156:159] b=v[180:183]
    ds_read_b128 v[240:243], v2 offset:20480                             ; LR a tile=10 k=1 iter=i+0 to=v[240:243]
    v_mfma_f32_16x16x32_bf16 a[124:127], v[160:163], v[180:183], a[124:127] ; MFMA m=7 n=2 k=1 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[164:167], v[180:183], a[128:131] ; MFMA m=8 n=2 k=1 a=v[164:167] b=v[180:183]
    ds_read_b128 v[244:247], v2 offset:22528                             ; LR a tile=11 k=1 iter=i+0 to=v[244:247]
    v_xor_b32 v2, s44, v2                                                ; LRSwap a pointer=1
    v_mfma_f32_16x16x32_bf16 a[168:171], v[140:143], v[184:187], a[168:171] ; MFMA m=6 n=3 k=0 a=v[140:143] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[172:175], v[144:147], v[184:187], a[172:175] ; MFMA m=7 n=3 k=0 a=v[144:147] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[176:179], v[148:151], v[184:187], a[176:179] ; MFMA m=8 n=3 k=0 a=v[148:151] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[168:171], v[156:159], v[188:191], a[168:171] ; MFMA m=6 n=3 k=1 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[172:175], v[160:163], v[188:191], a[172:175] ; MFMA m=7 n=3 k=1 a=v[160:163] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[176:179], v[164:167], v[188:191], a[176:179] ; MFMA m=8 n=3 k=1 a=v[164:167] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[216:219], v[140:143], v[192:195], a[216:219] ; MFMA m=6 n=4 k=0 a=v[140:143] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[220:223], v[144:147], v[192:195], a[220:223] ; MFMA m=7 n=4 k=0 a=v[144:147] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[148:151], v[192:195], a[224:227] ; MFMA m=8 n=4 k=0 a=v[148:151] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[216:219], v[156:159], v[196:199], a[216:219] ; MFMA m=6 n=4 k=1 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[220:223], v[160:163], v[196:199], a[220:223] ; MFMA m=7 n=4 k=1 a=v[160:163] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[164:167], v[196:199], a[224:227] ; MFMA m=8 n=4 k=1 a=v[164:167] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[140:143], v[200:203], v[16:19]  ; MFMA m=6 n=5 k=0 a=v[140:143] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[144:147], v[200:203], v[20:23]  ; MFMA m=7 n=5 k=0 a=v[144:147] b=v[200:203]
    s_waitcnt vmcnt(11) lgkmcnt(0)                                       ; Wait vm=11 lds=0
    v_mfma_f32_16x16x32_bf16 v[24:27], v[148:151], v[200:203], v[24:27]  ; MFMA m=8 n=5 k=0 a=v[148:151] b=v[200:203]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[16:19], v[156:159], v[204:207], v[16:19]  ; MFMA m=6 n=5 k=1 a=v[156:159] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[160:163], v[204:207], v[20:23]  ; MFMA m=7 n=5 k=1 a=v[160:163] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[164:167], v[204:207], v[24:27]  ; MFMA m=8 n=5 k=1 a=v[164:167] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[140:143], v[208:211], v[64:67]  ; MFMA m=6 n=6 k=0 a=v[140:143] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[144:147], v[208:211], v[68:71]  ; MFMA m=7 n=6 k=0 a=v[144:147] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[72:75], v[148:151], v[208:211], v[72:75]  ; MFMA m=8 n=6 k=0 a=v[148:151] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[156:159], v[212:215], v[64:67]  ; MFMA m=6 n=6 k=1 a=v[156:159] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[160:163], v[212:215], v[68:71]  ; MFMA m=7 n=6 k=1 a=v[160:163] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[72:75], v[164:167], v[212:215], v[72:75]  ; MFMA m=8 n=6 k=1 a=v[164:167] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[112:115], v[140:143], v[216:219], v[112:115] ; MFMA m=6 n=7 k=0 a=v[140:143] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[116:119], v[144:147], v[216:219], v[116:119] ; MFMA m=7 n=7 k=0 a=v[144:147] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[120:123], v[148:151], v[216:219], v[120:123] ; MFMA m=8 n=7 k=0 a=v[148:151] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[112:115], v[156:159], v[220:223], v[112:115] ; MFMA m=6 n=7 k=1 a=v[156:159] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[116:119], v[160:163], v[220:223], v[116:119] ; MFMA m=7 n=7 k=1 a=v[160:163] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[120:123], v[164:167], v[220:223], v[120:123] ; MFMA m=8 n=7 k=1 a=v[164:167] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[224:227], v[136:139], a[36:39]  ; MFMA m=9 n=0 k=0 a=v[224:227] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[228:231], v[136:139], a[40:43]  ; MFMA m=10 n=0 k=0 a=v[228:231] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[232:235], v[136:139], a[44:47]  ; MFMA m=11 n=0 k=0 a=v[232:235] b=v[136:139]
    ds_read_b128 v[136:139], v4                                          ; LR b tile=0 k=0 iter=i+1 to=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[236:239], v[152:155], a[36:39]  ; MFMA m=9 n=0 k=1 a=v[236:239] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[240:243], v[152:155], a[40:43]  ; MFMA m=10 n=0 k=1 a=v[240:243] b=v[152:155]
    ds_read_b128 v[140:143], v1                                          ; LR a tile=0 k=0 iter=i+1 to=v[140:143]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[244:247], v[152:155], a[44:47]  ; MFMA m=11 n=0 k=1 a=v[244:247] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[224:227], v[168:171], a[84:87]  ; MFMA m=9 n=1 k=0 a=v[224:227] b=v[168:171]
    ds_read_b128 v[144:147], v1 offset:2048                              ; LR a tile=1 k=0 iter=i+1 to=v[144:147]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[228:231], v[168:171], a[88:91]  ; MFMA m=10 n=1 k=0 a=v[228:231] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[232:235], v[168:171], a[92:95]  ; MFMA m=11 n=1 k=0 a=v[232:235] b=v[168:171]
    ds_read_b128 v[148:151], v1 offset:4096                              ; LR a tile=2 k=0 iter=i+1 to=v[148:151]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[236:239], v[172:175], a[84:87]  ; MFMA m=9 n=1 k=1 a=v[236:239] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[240:243], v[172:175], a[88:91]  ; MFMA m=10 n=1 k=1 a=v[240:243] b=v[172:175]
    ds_read_b128 v[152:155], v5                                          ; LR b tile=0 k=1 iter=i+1 to=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[244:247], v[172:175], a[92:95]  ; MFMA m=11 n=1 k=1 a=v[244:247] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[224:227], v[176:179], a[132:135] ; MFMA m=9 n=2 k=0 a=v[224:227] b=v[176:179]
    ds_read_b128 v[156:159], v2                                          ; LR a tile=0 k=1 iter=i+1 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[228:231], v[176:179], a[136:139] ; MFMA m=10 n=2 k=0 a=v[228:231] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[232:235], v[176:179], a[140:143] ; MFMA m=11 n=2 k=0 a=v[232:235] b=v[176:179]
    ds_read_b128 v[160:163], v2 offset:2048                              ; LR a tile=1 k=1 iter=i+1 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[236:239], v[180:183], a[132:135] ; MFMA m=9 n=2 k=1 a=v[236:239] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[240:243], v[180:183], a[136:139] ; MFMA m=10 n=2 k=1 a=v[240:243] b=v[180:183]
    ds_read_b128 v[164:167], v2 offset:4096                              ; LR a tile=2 k=1 iter=i+1 to=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[244:247], v[180:183], a[140:143] ; MFMA m=11 n=2 k=1 a=v[244:247] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[224:227], v[184:187], a[180:183] ; MFMA m=9 n=3 k=0 a=v[224:227] b=v[184:187]
    ds_read_b128 v[168:171], v4 offset:2048                              ; LR b tile=1 k=0 iter=i+1 to=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[228:231], v[184:187], a[184:187] ; MFMA m=10 n=3 k=0 a=v[228:231] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[232:235], v[184:187], a[188:191] ; MFMA m=11 n=3 k=0 a=v[232:235] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[236:239], v[188:191], a[180:183] ; MFMA m=9 n=3 k=1 a=v[236:239] b=v[188:191]
    ds_read_b128 v[172:175], v5 offset:2048                              ; LR b tile=1 k=1 iter=i+1 to=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[240:243], v[188:191], a[184:187] ; MFMA m=10 n=3 k=1 a=v[240:243] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[244:247], v[188:191], a[188:191] ; MFMA m=11 n=3 k=1 a=v[244:247] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[224:227], v[192:195], a[228:231] ; MFMA m=9 n=4 k=0 a=v[224:227] b=v[192:195]
    ds_read_b128 v[176:179], v4 offset:4096                              ; LR b tile=2 k=0 iter=i+1 to=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[228:231], v[192:195], a[232:235] ; MFMA m=10 n=4 k=0 a=v[228:231] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[232:235], v[192:195], a[236:239] ; MFMA m=11 n=4 k=0 a=v[232:235] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[236:239], v[196:199], a[228:231] ; MFMA m=9 n=4 k=1 a=v[236:239] b=v[196:199]
    ds_read_b128 v[180:183], v5 offset:4096                              ; LR b tile=2 k=1 iter=i+1 to=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[240:243], v[196:199], a[232:235] ; MFMA m=10 n=4 k=1 a=v[240:243] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[244:247], v[196:199], a[236:239] ; MFMA m=11 n=4 k=1 a=v[244:247] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[224:227], v[200:203], v[28:31]  ; MFMA m=9 n=5 k=0 a=v[224:227] b=v[200:203]
    ds_read_b128 v[184:187], v4 offset:6144                              ; LR b tile=3 k=0 iter=i+1 to=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[228:231], v[200:203], v[32:35]  ; MFMA m=10 n=5 k=0 a=v[228:231] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[36:39], v[232:235], v[200:203], v[36:39]  ; MFMA m=11 n=5 k=0 a=v[232:235] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[236:239], v[204:207], v[28:31]  ; MFMA m=9 n=5 k=1 a=v[236:239] b=v[204:207]
    ds_read_b128 v[188:191], v5 offset:6144                              ; LR b tile=3 k=1 iter=i+1 to=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[240:243], v[204:207], v[32:35]  ; MFMA m=10 n=5 k=1 a=v[240:243] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[36:39], v[244:247], v[204:207], v[36:39]  ; MFMA m=11 n=5 k=1 a=v[244:247] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[224:227], v[208:211], v[76:79]  ; MFMA m=9 n=6 k=0 a=v[224:227] b=v[208:211]
    ds_read_b128 v[192:195], v4 offset:8192                              ; LR b tile=4 k=0 iter=i+1 to=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[228:231], v[208:211], v[80:83]  ; MFMA m=10 n=6 k=0 a=v[228:231] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[232:235], v[208:211], v[84:87]  ; MFMA m=11 n=6 k=0 a=v[232:235] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[236:239], v[212:215], v[76:79]  ; MFMA m=9 n=6 k=1 a=v[236:239] b=v[212:215]
    ds_read_b128 v[196:199], v5 offset:8192                              ; LR b tile=4 k=1 iter=i+1 to=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[240:243], v[212:215], v[80:83]  ; MFMA m=10 n=6 k=1 a=v[240:243] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[244:247], v[212:215], v[84:87]  ; MFMA m=11 n=6 k=1 a=v[244:247] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[224:227], v[216:219], v[124:127] ; MFMA m=9 n=7 k=0 a=v[224:227] b=v[216:219]
    ds_read_b128 v[200:203], v4 offset:10240                             ; LR b tile=5 k=0 iter=i+1 to=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[228:231], v[216:219], v[128:131] ; MFMA m=10 n=7 k=0 a=v[228:231] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[232:235], v[216:219], v[132:135] ; MFMA m=11 n=7 k=0 a=v[232:235] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[236:239], v[220:223], v[124:127] ; MFMA m=9 n=7 k=1 a=v[236:239] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[240:243], v[220:223], v[128:131] ; MFMA m=10 n=7 k=1 a=v[240:243] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[244:247], v[220:223], v[132:135] ; MFMA m=11 n=7 k=1 a=v[244:247] b=v[220:223]
.Lbf16_384x256x64.nll:
    s_waitcnt lgkmcnt(14)                                                ; Wait lds=14
    v_mfma_f32_16x16x32_bf16 a[0:3], v[140:143], v[136:139], a[0:3]      ; MFMA m=0 n=0 k=0 a=v[140:143] b=v[136:139]
    s_waitcnt vmcnt(3) lgkmcnt(0)                                        ; Wait vm=3 lds=0
    v_mfma_f32_16x16x32_bf16 a[4:7], v[144:147], v[136:139], a[4:7]      ; MFMA m=1 n=0 k=0 a=v[144:147] b=v[136:139]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 a[8:11], v[148:151], v[136:139], a[8:11]    ; MFMA m=2 n=0 k=0 a=v[148:151] b=v[136:139]
    ds_read_b128 v[204:207], v5 offset:10240                             ; LR b tile=5 k=1 iter=i+0 to=v[204:207]
    ds_read_b128 v[208:211], v4 offset:12288                             ; LR b tile=6 k=0 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[0:3], v[156:159], v[152:155], a[0:3]      ; MFMA m=0 n=0 k=1 a=v[156:159] b=v[152:155]
    ds_read_b128 v[212:215], v5 offset:12288                             ; LR b tile=6 k=1 iter=i+0 to=v[212:215]
    ds_read_b128 v[216:219], v4 offset:14336                             ; LR b tile=7 k=0 iter=i+0 to=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[4:7], v[160:163], v[152:155], a[4:7]      ; MFMA m=1 n=0 k=1 a=v[160:163] b=v[152:155]
    v_xor_b32 v4, s47, v4                                                ; LRSwap b pointer=0
    v_mfma_f32_16x16x32_bf16 a[8:11], v[164:167], v[152:155], a[8:11]    ; MFMA m=2 n=0 k=1 a=v[164:167] b=v[152:155]
    ds_read_b128 v[220:223], v5 offset:14336                             ; LR b tile=7 k=1 iter=i+0 to=v[220:223]
    v_xor_b32 v5, s47, v5                                                ; LRSwap b pointer=1
    v_mfma_f32_16x16x32_bf16 a[48:51], v[140:143], v[168:171], a[48:51]  ; MFMA m=0 n=1 k=0 a=v[140:143] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[144:147], v[168:171], a[52:55]  ; MFMA m=1 n=1 k=0 a=v[144:147] b=v[168:171]
    ds_read_b128 v[224:227], v1 offset:6144                              ; LR a tile=3 k=0 iter=i+0 to=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[148:151], v[168:171], a[56:59]  ; MFMA m=2 n=1 k=0 a=v[148:151] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[48:51], v[156:159], v[172:175], a[48:51]  ; MFMA m=0 n=1 k=1 a=v[156:159] b=v[172:175]
    ds_read_b128 v[228:231], v1 offset:8192                              ; LR a tile=4 k=0 iter=i+0 to=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[160:163], v[172:175], a[52:55]  ; MFMA m=1 n=1 k=1 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[164:167], v[172:175], a[56:59]  ; MFMA m=2 n=1 k=1 a=v[164:167] b=v[172:175]
    ds_read_b128 v[232:235], v1 offset:10240                             ; LR a tile=5 k=0 iter=i+0 to=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[140:143], v[176:179], a[96:99]  ; MFMA m=0 n=2 k=0 a=v[140:143] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[144:147], v[176:179], a[100:103] ; MFMA m=1 n=2 k=0 a=v[144:147] b=v[176:179]
    ds_read_b128 v[236:239], v2 offset:6144                              ; LR a tile=3 k=1 iter=i+0 to=v[236:239]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[148:151], v[176:179], a[104:107] ; MFMA m=2 n=2 k=0 a=v[148:151] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[156:159], v[180:183], a[96:99]  ; MFMA m=0 n=2 k=1 a=v[156:159] b=v[180:183]
    ds_read_b128 v[240:243], v2 offset:8192                              ; LR a tile=4 k=1 iter=i+0 to=v[240:243]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[160:163], v[180:183], a[100:103] ; MFMA m=1 n=2 k=1 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[164:167], v[180:183], a[104:107] ; MFMA m=2 n=2 k=1 a=v[164:167] b=v[180:183]
    ds_read_b128 v[244:247], v2 offset:10240                             ; LR a tile=5 k=1 iter=i+0 to=v[244:247]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[140:143], v[184:187], a[144:147] ; MFMA m=0 n=3 k=0 a=v[140:143] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[144:147], v[184:187], a[148:151] ; MFMA m=1 n=3 k=0 a=v[144:147] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[148:151], v[184:187], a[152:155] ; MFMA m=2 n=3 k=0 a=v[148:151] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[156:159], v[188:191], a[144:147] ; MFMA m=0 n=3 k=1 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[160:163], v[188:191], a[148:151] ; MFMA m=1 n=3 k=1 a=v[160:163] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[164:167], v[188:191], a[152:155] ; MFMA m=2 n=3 k=1 a=v[164:167] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[140:143], v[192:195], a[192:195] ; MFMA m=0 n=4 k=0 a=v[140:143] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[144:147], v[192:195], a[196:199] ; MFMA m=1 n=4 k=0 a=v[144:147] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[200:203], v[148:151], v[192:195], a[200:203] ; MFMA m=2 n=4 k=0 a=v[148:151] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[156:159], v[196:199], a[192:195] ; MFMA m=0 n=4 k=1 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[160:163], v[196:199], a[196:199] ; MFMA m=1 n=4 k=1 a=v[160:163] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[200:203], v[164:167], v[196:199], a[200:203] ; MFMA m=2 n=4 k=1 a=v[164:167] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[140:143], v[200:203], a[240:243] ; MFMA m=0 n=5 k=0 a=v[140:143] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[144:147], v[200:203], a[244:247] ; MFMA m=1 n=5 k=0 a=v[144:147] b=v[200:203]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 a[248:251], v[148:151], v[200:203], a[248:251] ; MFMA m=2 n=5 k=0 a=v[148:151] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[156:159], v[204:207], a[240:243] ; MFMA m=0 n=5 k=1 a=v[156:159] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[160:163], v[204:207], a[244:247] ; MFMA m=1 n=5 k=1 a=v[160:163] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[248:251], v[164:167], v[204:207], a[248:251] ; MFMA m=2 n=5 k=1 a=v[164:167] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[40:43], v[140:143], v[208:211], v[40:43]  ; MFMA m=0 n=6 k=0 a=v[140:143] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[144:147], v[208:211], v[44:47]  ; MFMA m=1 n=6 k=0 a=v[144:147] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[148:151], v[208:211], v[48:51]  ; MFMA m=2 n=6 k=0 a=v[148:151] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[40:43], v[156:159], v[212:215], v[40:43]  ; MFMA m=0 n=6 k=1 a=v[156:159] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[160:163], v[212:215], v[44:47]  ; MFMA m=1 n=6 k=1 a=v[160:163] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[164:167], v[212:215], v[48:51]  ; MFMA m=2 n=6 k=1 a=v[164:167] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[88:91], v[140:143], v[216:219], v[88:91]  ; MFMA m=0 n=7 k=0 a=v[140:143] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[92:95], v[144:147], v[216:219], v[92:95]  ; MFMA m=1 n=7 k=0 a=v[144:147] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[96:99], v[148:151], v[216:219], v[96:99]  ; MFMA m=2 n=7 k=0 a=v[148:151] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[88:91], v[156:159], v[220:223], v[88:91]  ; MFMA m=0 n=7 k=1 a=v[156:159] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[92:95], v[160:163], v[220:223], v[92:95]  ; MFMA m=1 n=7 k=1 a=v[160:163] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[96:99], v[164:167], v[220:223], v[96:99]  ; MFMA m=2 n=7 k=1 a=v[164:167] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[12:15], v[224:227], v[136:139], a[12:15]  ; MFMA m=3 n=0 k=0 a=v[224:227] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[228:231], v[136:139], a[16:19]  ; MFMA m=4 n=0 k=0 a=v[228:231] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[232:235], v[136:139], a[20:23]  ; MFMA m=5 n=0 k=0 a=v[232:235] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[12:15], v[236:239], v[152:155], a[12:15]  ; MFMA m=3 n=0 k=1 a=v[236:239] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[240:243], v[152:155], a[16:19]  ; MFMA m=4 n=0 k=1 a=v[240:243] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[244:247], v[152:155], a[20:23]  ; MFMA m=5 n=0 k=1 a=v[244:247] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[224:227], v[168:171], a[60:63]  ; MFMA m=3 n=1 k=0 a=v[224:227] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[228:231], v[168:171], a[64:67]  ; MFMA m=4 n=1 k=0 a=v[228:231] b=v[168:171]
    ds_read_b128 v[140:143], v1 offset:12288                             ; LR a tile=6 k=0 iter=i+0 to=v[140:143]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[232:235], v[168:171], a[68:71]  ; MFMA m=5 n=1 k=0 a=v[232:235] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[236:239], v[172:175], a[60:63]  ; MFMA m=3 n=1 k=1 a=v[236:239] b=v[172:175]
    ds_read_b128 v[144:147], v1 offset:14336                             ; LR a tile=7 k=0 iter=i+0 to=v[144:147]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[240:243], v[172:175], a[64:67]  ; MFMA m=4 n=1 k=1 a=v[240:243] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[244:247], v[172:175], a[68:71]  ; MFMA m=5 n=1 k=1 a=v[244:247] b=v[172:175]
    ds_read_b128 v[148:151], v1 offset:16384                             ; LR a tile=8 k=0 iter=i+0 to=v[148:151]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[224:227], v[176:179], a[108:111] ; MFMA m=3 n=2 k=0 a=v[224:227] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[228:231], v[176:179], a[112:115] ; MFMA m=4 n=2 k=0 a=v[228:231] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[116:119], v[232:235], v[176:179], a[116:119] ; MFMA m=5 n=2 k=0 a=v[232:235] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[236:239], v[180:183], a[108:111] ; MFMA m=3 n=2 k=1 a=v[236:239] b=v[180:183]
    s_waitcnt vmcnt(0)                                                   ; Wait vm=0
    v_mfma_f32_16x16x32_bf16 a[112:115], v[240:243], v[180:183], a[112:115] ; MFMA m=4 n=2 k=1 a=v[240:243] b=v[180:183]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 a[116:119], v[244:247], v[180:183], a[116:119] ; MFMA m=5 n=2 k=1 a=v[244:247] b=v[180:183]
    ds_read_b128 v[156:159], v2 offset:12288                             ; LR a tile=6 k=1 iter=i+0 to=v[156:159]
    ds_read_b128 v[160:163], v2 offset:14336                             ; LR a tile=7 k=1 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[156:159], v[224:227], v[184:187], a[156:159] ; MFMA m=3 n=3 k=0 a=v[224:227] b=v[184:187]
    ds_read_b128 v[164:167], v2 offset:16384                             ; LR a tile=8 k=1 iter=i+0 to=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[228:231], v[184:187], a[160:163] ; MFMA m=4 n=3 k=0 a=v[228:231] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[164:167], v[232:235], v[184:187], a[164:167] ; MFMA m=5 n=3 k=0 a=v[232:235] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[156:159], v[236:239], v[188:191], a[156:159] ; MFMA m=3 n=3 k=1 a=v[236:239] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[240:243], v[188:191], a[160:163] ; MFMA m=4 n=3 k=1 a=v[240:243] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[164:167], v[244:247], v[188:191], a[164:167] ; MFMA m=5 n=3 k=1 a=v[244:247] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[224:227], v[192:195], a[204:207] ; MFMA m=3 n=4 k=0 a=v[224:227] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[228:231], v[192:195], a[208:211] ; MFMA m=4 n=4 k=0 a=v[228:231] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[212:215], v[232:235], v[192:195], a[212:215] ; MFMA m=5 n=4 k=0 a=v[232:235] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[236:239], v[196:199], a[204:207] ; MFMA m=3 n=4 k=1 a=v[236:239] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[240:243], v[196:199], a[208:211] ; MFMA m=4 n=4 k=1 a=v[240:243] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[212:215], v[244:247], v[196:199], a[212:215] ; MFMA m=5 n=4 k=1 a=v[244:247] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[252:255], v[224:227], v[200:203], a[252:255] ; MFMA m=3 n=5 k=0 a=v[224:227] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[228:231], v[200:203], v[8:11]    ; MFMA m=4 n=5 k=0 a=v[228:231] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[232:235], v[200:203], v[12:15]  ; MFMA m=5 n=5 k=0 a=v[232:235] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[252:255], v[236:239], v[204:207], a[252:255] ; MFMA m=3 n=5 k=1 a=v[236:239] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[240:243], v[204:207], v[8:11]    ; MFMA m=4 n=5 k=1 a=v[240:243] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[244:247], v[204:207], v[12:15]  ; MFMA m=5 n=5 k=1 a=v[244:247] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[224:227], v[208:211], v[52:55]  ; MFMA m=3 n=6 k=0 a=v[224:227] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[228:231], v[208:211], v[56:59]  ; MFMA m=4 n=6 k=0 a=v[228:231] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[232:235], v[208:211], v[60:63]  ; MFMA m=5 n=6 k=0 a=v[232:235] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[236:239], v[212:215], v[52:55]  ; MFMA m=3 n=6 k=1 a=v[236:239] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[240:243], v[212:215], v[56:59]  ; MFMA m=4 n=6 k=1 a=v[240:243] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[244:247], v[212:215], v[60:63]  ; MFMA m=5 n=6 k=1 a=v[244:247] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[224:227], v[216:219], v[100:103] ; MFMA m=3 n=7 k=0 a=v[224:227] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[228:231], v[216:219], v[104:107] ; MFMA m=4 n=7 k=0 a=v[228:231] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[108:111], v[232:235], v[216:219], v[108:111] ; MFMA m=5 n=7 k=0 a=v[232:235] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[236:239], v[220:223], v[100:103] ; MFMA m=3 n=7 k=1 a=v[236:239] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[240:243], v[220:223], v[104:107] ; MFMA m=4 n=7 k=1 a=v[240:243] b=v[220:223]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 v[108:111], v[244:247], v[220:223], v[108:111] ; MFMA m=5 n=7 k=1 a=v[244:247] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[140:143], v[136:139], a[24:27]  ; MFMA m=6 n=0 k=0 a=v[140:143] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[144:147], v[136:139], a[28:31]  ; MFMA m=7 n=0 k=0 a=v[144:147] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[148:151], v[136:139], a[32:35]  ; MFMA m=8 n=0 k=0 a=v[148:151] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[156:159], v[152:155], a[24:27]  ; MFMA m=6 n=0 k=1 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[160:163], v[152:155], a[28:31]  ; MFMA m=7 n=0 k=1 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[164:167], v[152:155], a[32:35]  ; MFMA m=8 n=0 k=1 a=v[164:167] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[140:143], v[168:171], a[72:75]  ; MFMA m=6 n=1 k=0 a=v[140:143] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[144:147], v[168:171], a[76:79]  ; MFMA m=7 n=1 k=0 a=v[144:147] b=v[168:171]
    ds_read_b128 v[224:227], v1 offset:18432                             ; LR a tile=9 k=0 iter=i+0 to=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[148:151], v[168:171], a[80:83]  ; MFMA m=8 n=1 k=0 a=v[148:151] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[156:159], v[172:175], a[72:75]  ; MFMA m=6 n=1 k=1 a=v[156:159] b=v[172:175]
    ds_read_b128 v[228:231], v1 offset:20480                             ; LR a tile=10 k=0 iter=i+0 to=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[160:163], v[172:175], a[76:79]  ; MFMA m=7 n=1 k=1 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[164:167], v[172:175], a[80:83]  ; MFMA m=8 n=1 k=1 a=v[164:167] b=v[172:175]
    ds_read_b128 v[232:235], v1 offset:22528                             ; LR a tile=11 k=0 iter=i+0 to=v[232:235]
    v_xor_b32 v1, s44, v1                                                ; LRSwap a pointer=0
    v_mfma_f32_16x16x32_bf16 a[120:123], v[140:143], v[176:179], a[120:123] ; MFMA m=6 n=2 k=0 a=v[140:143] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[124:127], v[144:147], v[176:179], a[124:127] ; MFMA m=7 n=2 k=0 a=v[144:147] b=v[176:179]
    ds_read_b128 v[236:239], v2 offset:18432                             ; LR a tile=9 k=1 iter=i+0 to=v[236:239]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[148:151], v[176:179], a[128:131] ; MFMA m=8 n=2 k=0 a=v[148:151] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[120:123], v[156:159], v[180:183], a[120:123] ; MFMA m=6 n=2 k=1 a=v[156:159] b=v[180:183]
    ds_read_b128 v[240:243], v2 offset:20480                             ; LR a tile=10 k=1 iter=i+0 to=v[240:243]
    v_mfma_f32_16x16x32_bf16 a[124:127], v[160:163], v[180:183], a[124:127] ; MFMA m=7 n=2 k=1 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[164:167], v[180:183], a[128:131] ; MFMA m=8 n=2 k=1 a=v[164:167] b=v[180:183]
    ds_read_b128 v[244:247], v2 offset:22528                             ; LR a tile=11 k=1 iter=i+0 to=v[244:247]
    v_xor_b32 v2, s44, v2                                                ; LRSwap a pointer=1
    v_mfma_f32_16x16x32_bf16 a[168:171], v[140:143], v[184:187], a[168:171] ; MFMA m=6 n=3 k=0 a=v[140:143] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[172:175], v[144:147], v[184:187], a[172:175] ; MFMA m=7 n=3 k=0 a=v[144:147] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[176:179], v[148:151], v[184:187], a[176:179] ; MFMA m=8 n=3 k=0 a=v[148:151] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[168:171], v[156:159], v[188:191], a[168:171] ; MFMA m=6 n=3 k=1 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[172:175], v[160:163], v[188:191], a[172:175] ; MFMA m=7 n=3 k=1 a=v[160:163] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[176:179], v[164:167], v[188:191], a[176:179] ; MFMA m=8 n=3 k=1 a=v[164:167] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[216:219], v[140:143], v[192:195], a[216:219] ; MFMA m=6 n=4 k=0 a=v[140:143] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[220:223], v[144:147], v[192:195], a[220:223] ; MFMA m=7 n=4 k=0 a=v[144:147] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[148:151], v[192:195], a[224:227] ; MFMA m=8 n=4 k=0 a=v[148:151] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[216:219], v[156:159], v[196:199], a[216:219] ; MFMA m=6 n=4 k=1 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[220:223], v[160:163], v[196:199], a[220:223] ; MFMA m=7 n=4 k=1 a=v[160:163] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[164:167], v[196:199], a[224:227] ; MFMA m=8 n=4 k=1 a=v[164:167] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[140:143], v[200:203], v[16:19]  ; MFMA m=6 n=5 k=0 a=v[140:143] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[144:147], v[200:203], v[20:23]  ; MFMA m=7 n=5 k=0 a=v[144:147] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[148:151], v[200:203], v[24:27]  ; MFMA m=8 n=5 k=0 a=v[148:151] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[156:159], v[204:207], v[16:19]  ; MFMA m=6 n=5 k=1 a=v[156:159] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[160:163], v[204:207], v[20:23]  ; MFMA m=7 n=5 k=1 a=v[160:163] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[164:167], v[204:207], v[24:27]  ; MFMA m=8 n=5 k=1 a=v[164:167] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[140:143], v[208:211], v[64:67]  ; MFMA m=6 n=6 k=0 a=v[140:143] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[144:147], v[208:211], v[68:71]  ; MFMA m=7 n=6 k=0 a=v[144:147] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[72:75], v[148:151], v[208:211], v[72:75]  ; MFMA m=8 n=6 k=0 a=v[148:151] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[156:159], v[212:215], v[64:67]  ; MFMA m=6 n=6 k=1 a=v[156:159] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[160:163], v[212:215], v[68:71]  ; MFMA m=7 n=6 k=1 a=v[160:163] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[72:75], v[164:167], v[212:215], v[72:75]  ; MFMA m=8 n=6 k=1 a=v[164:167] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[112:115], v[140:143], v[216:219], v[112:115] ; MFMA m=6 n=7 k=0 a=v[140:143] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[116:119], v[144:147], v[216:219], v[116:119] ; MFMA m=7 n=7 k=0 a=v[144:147] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[120:123], v[148:151], v[216:219], v[120:123] ; MFMA m=8 n=7 k=0 a=v[148:151] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[112:115], v[156:159], v[220:223], v[112:115] ; MFMA m=6 n=7 k=1 a=v[156:159] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[116:119], v[160:163], v[220:223], v[116:119] ; MFMA m=7 n=7 k=1 a=v[160:163] b=v[220:223]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 v[120:123], v[164:167], v[220:223], v[120:123] ; MFMA m=8 n=7 k=1 a=v[164:167] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[224:227], v[136:139], a[36:39]  ; MFMA m=9 n=0 k=0 a=v[224:227] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[228:231], v[136:139], a[40:43]  ; MFMA m=10 n=0 k=0 a=v[228:231] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[232:235], v[136:139], a[44:47]  ; MFMA m=11 n=0 k=0 a=v[232:235] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[236:239], v[152:155], a[36:39]  ; MFMA m=9 n=0 k=1 a=v[236:239] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[240:243], v[152:155], a[40:43]  ; MFMA m=10 n=0 k=1 a=v[240:243] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[244:247], v[152:155], a[44:47]  ; MFMA m=11 n=0 k=1 a=v[244:247] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[224:227], v[168:171], a[84:87]  ; MFMA m=9 n=1 k=0 a=v[224:227] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[228:231], v[168:171], a[88:91]  ; MFMA m=10 n=1 k=0 a=v[228:231] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[232:235], v[168:171], a[92:95]  ; MFMA m=11 n=1 k=0 a=v[232:235] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[236:239], v[172:175], a[84:87]  ; MFMA m=9 n=1 k=1 a=v[236:239] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[240:243], v[172:175], a[88:91]  ; MFMA m=10 n=1 k=1 a=v[240:243] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[244:247], v[172:175], a[92:95]  ; MFMA m=11 n=1 k=1 a=v[244:247] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[224:227], v[176:179], a[132:135] ; MFMA m=9 n=2 k=0 a=v[224:227] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[228:231], v[176:179], a[136:139] ; MFMA m=10 n=2 k=0 a=v[228:231] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[232:235], v[176:179], a[140:143] ; MFMA m=11 n=2 k=0 a=v[232:235] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[236:239], v[180:183], a[132:135] ; MFMA m=9 n=2 k=1 a=v[236:239] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[240:243], v[180:183], a[136:139] ; MFMA m=10 n=2 k=1 a=v[240:243] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[244:247], v[180:183], a[140:143] ; MFMA m=11 n=2 k=1 a=v[244:247] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[224:227], v[184:187], a[180:183] ; MFMA m=9 n=3 k=0 a=v[224:227] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[228:231], v[184:187], a[184:187] ; MFMA m=10 n=3 k=0 a=v[228:231] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[232:235], v[184:187], a[188:191] ; MFMA m=11 n=3 k=0 a=v[232:235] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[236:239], v[188:191], a[180:183] ; MFMA m=9 n=3 k=1 a=v[236:239] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[240:243], v[188:191], a[184:187] ; MFMA m=10 n=3 k=1 a=v[240:243] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[244:247], v[188:191], a[188:191] ; MFMA m=11 n=3 k=1 a=v[244:247] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[224:227], v[192:195], a[228:231] ; MFMA m=9 n=4 k=0 a=v[224:227] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[228:231], v[192:195], a[232:235] ; MFMA m=10 n=4 k=0 a=v[228:231] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[232:235], v[192:195], a[236:239] ; MFMA m=11 n=4 k=0 a=v[232:235] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[236:239], v[196:199], a[228:231] ; MFMA m=9 n=4 k=1 a=v[236:239] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[240:243], v[196:199], a[232:235] ; MFMA m=10 n=4 k=1 a=v[240:243] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[244:247], v[196:199], a[236:239] ; MFMA m=11 n=4 k=1 a=v[244:247] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[224:227], v[200:203], v[28:31]  ; MFMA m=9 n=5 k=0 a=v[224:227] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[228:231], v[200:203], v[32:35]  ; MFMA m=10 n=5 k=0 a=v[228:231] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[36:39], v[232:235], v[200:203], v[36:39]  ; MFMA m=11 n=5 k=0 a=v[232:235] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[236:239], v[204:207], v[28:31]  ; MFMA m=9 n=5 k=1 a=v[236:239] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[240:243], v[204:207], v[32:35]  ; MFMA m=10 n=5 k=1 a=v[240:243] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[36:39], v[244:247], v[204:207], v[36:39]  ; MFMA m=11 n=5 k=1 a=v[244:247] b=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[224:227], v[208:211], v[76:79]  ; MFMA m=9 n=6 k=0 a=v[224:227] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[228:231], v[208:211], v[80:83]  ; MFMA m=10 n=6 k=0 a=v[228:231] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[232:235], v[208:211], v[84:87]  ; MFMA m=11 n=6 k=0 a=v[232:235] b=v[208:211]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[236:239], v[212:215], v[76:79]  ; MFMA m=9 n=6 k=1 a=v[236:239] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[240:243], v[212:215], v[80:83]  ; MFMA m=10 n=6 k=1 a=v[240:243] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[244:247], v[212:215], v[84:87]  ; MFMA m=11 n=6 k=1 a=v[244:247] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[224:227], v[216:219], v[124:127] ; MFMA m=9 n=7 k=0 a=v[224:227] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[228:231], v[216:219], v[128:131] ; MFMA m=10 n=7 k=0 a=v[228:231] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[232:235], v[216:219], v[132:135] ; MFMA m=11 n=7 k=0 a=v[232:235] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[236:239], v[220:223], v[124:127] ; MFMA m=9 n=7 k=1 a=v[236:239] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[240:243], v[220:223], v[128:131] ; MFMA m=10 n=7 k=1 a=v[240:243] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[244:247], v[220:223], v[132:135] ; MFMA m=11 n=7 k=1 a=v[244:247] b=v[220:223]
.Lbf16_384x256x64.tail:
    s_cmp_le_i32 s23, 0                                                  ; Skip to end if rest <= 0
    s_cbranch_scc1 .Lbf16_384x256x64.end
    s_mul_i32 s57, s23, 2                                                ; GRClamp a
    s_mul_i32 s18, s13, s24
    s_add_u32 s18, s18, s57
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+0
    s_add_u32 m0, s42, 2048                                              ; GRDest a part=1
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s5 offen lds                       ; GR a part=1 iter=i+0
    s_add_u32 m0, s42, 4096                                              ; GRDest a part=2
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s6 offen lds                       ; GR a part=2 iter=i+0
    s_add_u32 m0, s42, 0x1800                                            ; GRDest a part=3
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s7 offen lds                       ; GR a part=3 iter=i+0
    s_add_u32 m0, s42, 0x2000                                            ; GRDest a part=4
    s_mul_i32 s57, s23, 2                                                ; GRClamp b
    s_mul_i32 s50, s4, s25
    s_add_u32 s50, s50, s57
    buffer_load_dwordx4 v0, s[16:19], s8 offen lds                       ; GR a part=4 iter=i+0
    s_add_u32 m0, s42, 0x2800                                            ; GRDest a part=5
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s9 offen lds                       ; GR a part=5 iter=i+0
    s_add_u32 m0, s42, 0x3000                                            ; GRDest a part=6
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s10 offen lds                      ; GR a part=6 iter=i+0
    s_add_u32 m0, s42, 0x3800                                            ; GRDest a part=7
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s11 offen lds                      ; GR a part=7 iter=i+0
    s_add_u32 m0, s42, 0x4000                                            ; GRDest a part=8
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s14 offen lds                      ; GR a part=8 iter=i+0
    s_add_u32 m0, s42, 0x4800                                            ; GRDest a part=9
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s15 offen lds                      ; GR a part=9 iter=i+0
    s_add_u32 m0, s42, 0x5000                                            ; GRDest a part=10
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s20 offen lds                      ; GR a part=10 iter=i+0
    s_add_u32 m0, s42, 0x5800                                            ; GRDest a part=11
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s21 offen lds                      ; GR a part=11 iter=i+0
    s_add_u32 m0, s45, 0                                                 ; GRDest b part=0
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], 0 offen lds                        ; GR b part=0 iter=i+0
    s_add_u32 m0, s45, 2048                                              ; GRDest b part=1
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s22 offen lds                      ; GR b part=1 iter=i+0
    s_add_u32 m0, s45, 4096                                              ; GRDest b part=2
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s41 offen lds                      ; GR b part=2 iter=i+0
    s_add_u32 m0, s45, 0x1800                                            ; GRDest b part=3
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s52 offen lds                      ; GR b part=3 iter=i+0
    s_add_u32 m0, s45, 0x2000                                            ; GRDest b part=4
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s53 offen lds                      ; GR b part=4 iter=i+0
    s_add_u32 m0, s45, 0x2800                                            ; GRDest b part=5
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s54 offen lds                      ; GR b part=5 iter=i+0
    s_add_u32 m0, s45, 0x3000                                            ; GRDest b part=6
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s55 offen lds                      ; GR b part=6 iter=i+0
    s_add_u32 m0, s45, 0x3800                                            ; GRDest b part=7
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s56 offen lds                      ; GR b part=7 iter=i+0
    s_mul_i32 s57, s23, 2                                                ; GRLast a to=v[136:139]
    v_mov_b32 v137, s13
    v_sub_u32 v138, s57, 2
    v_mul_lo_u32 v139, v137, s24
    v_add_u32 v139, v139, v138
    buffer_load_ushort v136, v139, s[16:19], 0 offen
    v_and_b32 v139, 127, v138
    v_lshl_add_u32 v137, v137, 7, v139
    v_lshrrev_b32 v139, 3, v137
    v_and_b32 v139, 96, v139
    v_xor_b32 v137, v137, v139
    s_mov_b32 s58, 0x6000
    v_lshrrev_b32 v138, 7, v138
    v_mad_u32_u24 v137, v138, s58, v137
    v_add_u32 v137, s42, v137
    s_mul_i32 s57, s23, 2                                                ; GRLast b to=v[140:143]
    v_mov_b32 v141, s4
    v_sub_u32 v142, s57, 2
    v_mul_lo_u32 v143, v141, s25
    v_add_u32 v143, v143, v142
    buffer_load_ushort v140, v143, s[48:51], 0 offen
    v_and_b32 v143, 127, v142
    v_lshl_add_u32 v141, v141, 7, v143
    v_lshrrev_b32 v143, 3, v141
    v_and_b32 v143, 96, v143
    v_xor_b32 v141, v141, v143
    s_mov_b32 s58, 0x4000
    v_lshrrev_b32 v142, 7, v142
    v_mad_u32_u24 v141, v142, s58, v141
    v_add_u32 v141, s45, v141
    v_mbcnt_lo_u32_b32 v243, -1, 0                                       ; MaskInit a k=0 to=v[240:243]
    v_mbcnt_hi_u32_b32 v243, -1, v243
    v_lshrrev_b32 v243, 4, v243
    v_mul_u32_u24 v243, 64, v243
    s_mul_i32 s57, s23, 8
    v_sub_u32 v240, s57, v243
    v_med3_i32 v240, v240, 0, 16
    v_lshlrev_b32 v240, v240, 1
    v_mad_u32_u24 v240, v240, v240, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v241, s57, v243
    v_med3_i32 v241, v241, 0, 16
    v_lshlrev_b32 v241, v241, 1
    v_mad_u32_u24 v241, v241, v241, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v242, s57, v243
    v_med3_i32 v242, v242, 0, 16
    v_lshlrev_b32 v242, v242, 1
    v_mad_u32_u24 v242, v242, v242, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v243, s57, v243
    v_med3_i32 v243, v243, 0, 16
    v_lshlrev_b32 v243, v243, 1
    v_mad_u32_u24 v243, v243, v243, -1
    v_mbcnt_lo_u32_b32 v247, -1, 0                                       ; MaskInit a k=1 to=v[244:247]
    v_mbcnt_hi_u32_b32 v247, -1, v247
    v_lshrrev_b32 v247, 4, v247
    v_mul_u32_u24 v247, 64, v247
    s_mul_i32 s57, s23, 8
    s_sub_u32 s57, s57, 256
    v_sub_u32 v244, s57, v247
    v_med3_i32 v244, v244, 0, 16
    v_lshlrev_b32 v244, v244, 1
    v_mad_u32_u24 v244, v244, v244, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v245, s57, v247
    v_med3_i32 v245, v245, 0, 16
    v_lshlrev_b32 v245, v245, 1
    v_mad_u32_u24 v245, v245, v245, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v246, s57, v247
    v_med3_i32 v246, v246, 0, 16
    v_lshlrev_b32 v246, v246, 1
    v_mad_u32_u24 v246, v246, v246, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v247, s57, v247
    v_med3_i32 v247, v247, 0, 16
    v_lshlrev_b32 v247, v247, 1
    v_mad_u32_u24 v247, v247, v247, -1
    s_waitcnt vmcnt(2)                                                   ; Wait vm=2
    s_barrier                                                            ; Sync
    s_waitcnt vmcnt(1)                                                   ; Wait vm=1
    s_cmp_eq_u32 s40, 0                                                  ; Patch a from=v[136:139]
    s_cselect_b64 exec, 1, 0
    ds_write_b16 v137, v136
    s_mov_b64 exec, -1
    s_waitcnt vmcnt(0)                                                   ; Wait vm=0
    s_cmp_eq_u32 s3, 0                                                   ; Patch b from=v[140:143]
    s_cselect_b64 exec, 1, 0
    ds_write_b16 v141, v140
    s_mov_b64 exec, -1
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    s_barrier                                                            ; Sync
    ds_read_b128 v[136:139], v4                                          ; LR b tile=0 k=0 iter=i+0 to=v[136:139]
    ds_read_b128 v[140:143], v1                                          ; LR a tile=0 k=0 iter=i+0 to=v[140:143]
    ds_read_b128 v[144:147], v1 offset:2048                              ; LR a tile=1 k=0 iter=i+0 to=v[144:147]
    ds_read_b128 v[148:151], v1 offset:4096                              ; LR a tile=2 k=0 iter=i+0 to=v[148:151]
    ds_read_b128 v[152:155], v4 offset:2048                              ; LR b tile=1 k=0 iter=i+0 to=v[152:155]
    ds_read_b128 v[156:159], v4 offset:4096                              ; LR b tile=2 k=0 iter=i+0 to=v[156:159]
    ds_read_b128 v[160:163], v4 offset:6144                              ; LR b tile=3 k=0 iter=i+0 to=v[160:163]
    ds_read_b128 v[164:167], v4 offset:8192                              ; LR b tile=4 k=0 iter=i+0 to=v[164:167]
    s_waitcnt lgkmcnt(6)                                                 ; Wait lds=6
    v_and_b32 v136, v136, v240                                           ; Mask b tile=0 k=0 pair=0 in=v[136:139] with=v[240:243]
    v_and_b32 v137, v137, v241
    v_and_b32 v140, v140, v240                                           ; Mask a tile=0 k=0 pair=0 in=v[140:143] with=v[240:243]
    v_and_b32 v141, v141, v241
    v_and_b32 v138, v138, v242                                           ; Mask b tile=0 k=0 pair=1 in=v[136:139] with=v[240:243]
    v_and_b32 v139, v139, v243
    v_and_b32 v142, v142, v242                                           ; Mask a tile=0 k=0 pair=1 in=v[140:143] with=v[240:243]
    v_and_b32 v143, v143, v243
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[0:3], v[140:143], v[136:139], a[0:3]      ; MFMA m=0 n=0 k=0 a=v[140:143] b=v[136:139]
    v_and_b32 v144, v144, v240                                           ; Mask a tile=1 k=0 pair=0 in=v[144:147] with=v[240:243]
    v_and_b32 v145, v145, v241
    v_and_b32 v146, v146, v242                                           ; Mask a tile=1 k=0 pair=1 in=v[144:147] with=v[240:243]
    v_and_b32 v147, v147, v243
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[4:7], v[144:147], v[136:139], a[4:7]      ; MFMA m=1 n=0 k=0 a=v[144:147] b=v[136:139]
    v_and_b32 v148, v148, v240                                           ; Mask a tile=2 k=0 pair=0 in=v[148:151] with=v[240:243]
    v_and_b32 v149, v149, v241
    v_and_b32 v150, v150, v242                                           ; Mask a tile=2 k=0 pair=1 in=v[148:151] with=v[240:243]
    v_and_b32 v151, v151, v243
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    ds_read_b128 v[168:171], v4 offset:10240                             ; LR b tile=5 k=0 iter=i+0 to=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[8:11], v[148:151], v[136:139], a[8:11]    ; MFMA m=2 n=0 k=0 a=v[148:151] b=v[136:139]
    v_and_b32 v152, v152, v240                                           ; Mask b tile=1 k=0 pair=0 in=v[152:155] with=v[240:243]
    v_and_b32 v153, v153, v241
    v_and_b32 v154, v154, v242                                           ; Mask b tile=1 k=0 pair=1 in=v[152:155] with=v[240:243]
    v_and_b32 v155, v155, v243
    s_nop 1
    v_mfma_f32_16x16x32_bf16 a[48:51], v[140:143], v[152:155], a[48:51]  ; MFMA m=0 n=1 k=0 a=v[140:143] b=v[152:155]
    ds_read_b128 v[172:175], v4 offset:12288                             ; LR b tile=6 k=0 iter=i+0 to=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[144:147], v[152:155], a[52:55]  ; MFMA m=1 n=1 k=0 a=v[144:147] b=v[152:155]
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    v_mfma_f32_16x16x32_bf16 a[56:59], v[148:151], v[152:155], a[56:59]  ; MFMA m=2 n=1 k=0 a=v[148:151] b=v[152:155]
    v_and_b32 v156, v156, v240                                           ; Mask b tile=2 k=0 pair=0 in=v[156:159] with=v[240:243]
    v_and_b32 v157, v157, v241
    v_and_b32 v158, v158, v242                                           ; Mask b tile=2 k=0 pair=1 in=v[156:159] with=v[240:243]
    v_and_b32 v159, v159, v243
    ds_read_b128 v[176:179], v4 offset:14336                             ; LR b tile=7 k=0 iter=i+0 to=v[176:179]
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[96:99], v[140:143], v[156:159], a[96:99]  ; MFMA m=0 n=2 k=0 a=v[140:143] b=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[144:147], v[156:159], a[100:103] ; MFMA m=1 n=2 k=0 a=v[144:147] b=v[156:159]
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    ds_read_b128 v[180:183], v1 offset:6144                              ; LR a tile=3 k=0 iter=i+0 to=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[148:151], v[156:159], a[104:107] ; MFMA m=2 n=2 k=0 a=v[148:151] b=v[156:159]
    v_and_b32 v160, v160, v240                                           ; Mask b tile=3 k=0 pair=0 in=v[160:163] with=v[240:243]
    v_and_b32 v161, v161, v241
    v_and_b32 v162, v162, v242                                           ; Mask b tile=3 k=0 pair=1 in=v[160:163] with=v[240:243]
    v_and_b32 v163, v163, v243
    s_nop 1
    v_mfma_f32_16x16x32_bf16 a[144:147], v[140:143], v[160:163], a[144:147] ; MFMA m=0 n=3 k=0 a=v[140:143] b=v[160:163]
    ds_read_b128 v[184:187], v1 offset:8192                              ; LR a tile=4 k=0 iter=i+0 to=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[144:147], v[160:163], a[148:151] ; MFMA m=1 n=3 k=0 a=v[144:147] b=v[160:163]
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    v_mfma_f32_16x16x32_bf16 a[152:155], v[148:151], v[160:163], a[152:155] ; MFMA m=2 n=3 k=0 a=v[148:151] b=v[160:163]
    v_and_b32 v164, v164, v240                                           ; Mask b tile=4 k=0 pair=0 in=v[164:167] with=v[240:243]
    v_and_b32 v165, v165, v241
    v_and_b32 v166, v166, v242                                           ; Mask b tile=4 k=0 pair=1 in=v[164:167] with=v[240:243]
    v_and_b32 v167, v167, v243
    ds_read_b128 v[188:191], v1 offset:10240                             ; LR a tile=5 k=0 iter=i+0 to=v[188:191]
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[192:195], v[140:143], v[164:167], a[192:195] ; MFMA m=0 n=4 k=0 a=v[140:143] b=v[164:167]
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    v_mfma_f32_16x16x32_bf16 a[196:199], v[144:147], v[164:167], a[196:199] ; MFMA m=1 n=4 k=0 a=v[144:147] b=v[164:167]
    v_and_b32 v168, v168, v240                                           ; Mask b tile=5 k=0 pair=0 in=v[168:171] with=v[240:243]
    v_and_b32 v169, v169, v241
    v_mfma_f32_16x16x32_bf16 a[200:203], v[148:151], v[164:167], a[200:203] ; MFMA m=2 n=4 k=0 a=v[148:151] b=v[164:167]
    v_and_b32 v170, v170, v242                                           ; Mask b tile=5 k=0 pair=1 in=v[168:171] with=v[240:243]
    v_and_b32 v171, v171, v243
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[240:243], v[140:143], v[168:171], a[240:243] ; MFMA m=0 n=5 k=0 a=v[140:143] b=v[168:171]
    v_and_b32 v172, v172, v240                                           ; Mask b tile=6 k=0 pair=0 in=v[172:175] with=v[240:243]
    v_and_b32 v173, v173, v241
    v_mfma_f32_16x16x32_bf16 a[244:247], v[144:147], v[168:171], a[244:247] ; MFMA m=1 n=5 k=0 a=v[144:147] b=v[168:171]
    v_and_b32 v174, v174, v242                                           ; Mask b tile=6 k=0 pair=1 in=v[172:175] with=v[240:243]
    v_and_b32 v175, v175, v243
    v_mfma_f32_16x16x32_bf16 a[248:251], v[148:151], v[168:171], a[248:251] ; MFMA m=2 n=5 k=0 a=v[148:151] b=v[168:171]
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_f32_16x16x32_bf16 v[40:43], v[140:143], v[172:175], v[40:43]  ; MFMA m=0 n=6 k=0 a=v[140:143] b=v[172:175]
    v_and_b32 v176, v176, v240                                           ; Mask b tile=7 k=0 pair=0 in=v[176:179] with=v[240:243]
    v_and_b32 v177, v177, v241
    v_mfma_f32_16x16x32_bf16 v[44:47], v[144:147], v[172:175], v[44:47]  ; MFMA m=1 n=6 k=0 a=v[144:147] b=v[172:175]
    v_and_b32 v178, v178, v242                                           ; Mask b tile=7 k=0 pair=1 in=v[176:179] with=v[240:243]
    v_and_b32 v179, v179, v243
    v_mfma_f32_16x16x32_bf16 v[48:51], v[148:151], v[172:175], v[48:51]  ; MFMA m=2 n=6 k=0 a=v[148:151] b=v[172:175]
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 v[88:91], v[140:143], v[176:179], v[88:91]  ; MFMA m=0 n=7 k=0 a=v[140:143] b=v[176:179]
    v_and_b32 v180, v180, v240                                           ; Mask a tile=3 k=0 pair=0 in=v[180:183] with=v[240:243]
    v_and_b32 v181, v181, v241
    v_mfma_f32_16x16x32_bf16 v[92:95], v[144:147], v[176:179], v[92:95]  ; MFMA m=1 n=7 k=0 a=v[144:147] b=v[176:179]
    v_and_b32 v182, v182, v242                                           ; Mask a tile=3 k=0 pair=1 in=v[180:183] with=v[240:243]
    v_and_b32 v183, v183, v243
    v_mfma_f32_16x16x32_bf16 v[96:99], v[148:151], v[176:179], v[96:99]  ; MFMA m=2 n=7 k=0 a=v[148:151] b=v[176:179]
    v_and_b32 v184, v184, v240                                           ; Mask a tile=4 k=0 pair=0 in=v[184:187] with=v[240:243]
    v_and_b32 v185, v185, v241
    v_mfma_f32_16x16x32_bf16 a[12:15], v[180:183], v[136:139], a[12:15]  ; MFMA m=3 n=0 k=0 a=v[180:183] b=v[136:139]
    v_and_b32 v186, v186, v242                                           ; Mask a tile=4 k=0 pair=1 in=v[184:187] with=v[240:243]
    v_and_b32 v187, v187, v243
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    ds_read_b128 v[140:143], v1 offset:12288                             ; LR a tile=6 k=0 iter=i+0 to=v[140:143]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[184:187], v[136:139], a[16:19]  ; MFMA m=4 n=0 k=0 a=v[184:187] b=v[136:139]
    v_and_b32 v188, v188, v240                                           ; Mask a tile=5 k=0 pair=0 in=v[188:191] with=v[240:243]
    v_and_b32 v189, v189, v241
    v_and_b32 v190, v190, v242                                           ; Mask a tile=5 k=0 pair=1 in=v[188:191] with=v[240:243]
    v_and_b32 v191, v191, v243
    ds_read_b128 v[144:147], v1 offset:14336                             ; LR a tile=7 k=0 iter=i+0 to=v[144:147]
    ds_read_b128 v[148:151], v1 offset:16384                             ; LR a tile=8 k=0 iter=i+0 to=v[148:151]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[188:191], v[136:139], a[20:23]  ; MFMA m=5 n=0 k=0 a=v[188:191] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[180:183], v[152:155], a[60:63]  ; MFMA m=3 n=1 k=0 a=v[180:183] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[184:187], v[152:155], a[64:67]  ; MFMA m=4 n=1 k=0 a=v[184:187] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[188:191], v[152:155], a[68:71]  ; MFMA m=5 n=1 k=0 a=v[188:191] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[180:183], v[156:159], a[108:111] ; MFMA m=3 n=2 k=0 a=v[180:183] b=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[184:187], v[156:159], a[112:115] ; MFMA m=4 n=2 k=0 a=v[184:187] b=v[156:159]
    s_waitcnt lgkmcnt(2)                                                 ; Wait lds=2
    v_mfma_f32_16x16x32_bf16 a[116:119], v[188:191], v[156:159], a[116:119] ; MFMA m=5 n=2 k=0 a=v[188:191] b=v[156:159]
    v_and_b32 v140, v140, v240                                           ; Mask a tile=6 k=0 pair=0 in=v[140:143] with=v[240:243]
    v_and_b32 v141, v141, v241
    v_mfma_f32_16x16x32_bf16 a[156:159], v[180:183], v[160:163], a[156:159] ; MFMA m=3 n=3 k=0 a=v[180:183] b=v[160:163]
    v_and_b32 v142, v142, v242                                           ; Mask a tile=6 k=0 pair=1 in=v[140:143] with=v[240:243]
    v_and_b32 v143, v143, v243
    v_mfma_f32_16x16x32_bf16 a[160:163], v[184:187], v[160:163], a[160:163] ; MFMA m=4 n=3 k=0 a=v[184:187] b=v[160:163]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 a[164:167], v[188:191], v[160:163], a[164:167] ; MFMA m=5 n=3 k=0 a=v[188:191] b=v[160:163]
    v_and_b32 v144, v144, v240                                           ; Mask a tile=7 k=0 pair=0 in=v[144:147] with=v[240:243]
    v_and_b32 v145, v145, v241
    v_mfma_f32_16x16x32_bf16 a[204:207], v[180:183], v[164:167], a[204:207] ; MFMA m=3 n=4 k=0 a=v[180:183] b=v[164:167]
    v_and_b32 v146, v146, v242                                           ; Mask a tile=7 k=0 pair=1 in=v[144:147] with=v[240:243]
    v_and_b32 v147, v147, v243
    v_mfma_f32_16x16x32_bf16 a[208:211], v[184:187], v[164:167], a[208:211] ; MFMA m=4 n=4 k=0 a=v[184:187] b=v[164:167]
    v_and_b32 v148, v148, v240                                           ; Mask a tile=8 k=0 pair=0 in=v[148:151] with=v[240:243]
    v_and_b32 v149, v149, v241
    v_mfma_f32_16x16x32_bf16 a[212:215], v[188:191], v[164:167], a[212:215] ; MFMA m=5 n=4 k=0 a=v[188:191] b=v[164:167]
    v_and_b32 v150, v150, v242                                           ; Mask a tile=8 k=0 pair=1 in=v[148:151] with=v[240:243]
    v_and_b32 v151, v151, v243
    v_mfma_f32_16x16x32_bf16 a[252:255], v[180:183], v[168:171], a[252:255] ; MFMA m=3 n=5 k=0 a=v[180:183] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[184:187], v[168:171], v[8:11]    ; MFMA m=4 n=5 k=0 a=v[184:187] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[188:191], v[168:171], v[12:15]  ; MFMA m=5 n=5 k=0 a=v[188:191] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[180:183], v[172:175], v[52:55]  ; MFMA m=3 n=6 k=0 a=v[180:183] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[184:187], v[172:175], v[56:59]  ; MFMA m=4 n=6 k=0 a=v[184:187] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[188:191], v[172:175], v[60:63]  ; MFMA m=5 n=6 k=0 a=v[188:191] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[180:183], v[176:179], v[100:103] ; MFMA m=3 n=7 k=0 a=v[180:183] b=v[176:179]
    ds_read_b128 v[180:183], v1 offset:18432                             ; LR a tile=9 k=0 iter=i+0 to=v[180:183]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[184:187], v[176:179], v[104:107] ; MFMA m=4 n=7 k=0 a=v[184:187] b=v[176:179]
    ds_read_b128 v[184:187], v1 offset:20480                             ; LR a tile=10 k=0 iter=i+0 to=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[108:111], v[188:191], v[176:179], v[108:111] ; MFMA m=5 n=7 k=0 a=v[188:191] b=v[176:179]
    ds_read_b128 v[188:191], v1 offset:22528                             ; LR a tile=11 k=0 iter=i+0 to=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[140:143], v[136:139], a[24:27]  ; MFMA m=6 n=0 k=0 a=v[140:143] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[144:147], v[136:139], a[28:31]  ; MFMA m=7 n=0 k=0 a=v[144:147] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[148:151], v[136:139], a[32:35]  ; MFMA m=8 n=0 k=0 a=v[148:151] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[140:143], v[152:155], a[72:75]  ; MFMA m=6 n=1 k=0 a=v[140:143] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[144:147], v[152:155], a[76:79]  ; MFMA m=7 n=1 k=0 a=v[144:147] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[148:151], v[152:155], a[80:83]  ; MFMA m=8 n=1 k=0 a=v[148:151] b=v[152:155]
    s_waitcnt lgkmcnt(2)                                                 ; Wait lds=2
    v_mfma_f32_16x16x32_bf16 a[120:123], v[140:143], v[156:159], a[120:123] ; MFMA m=6 n=2 k=0 a=v[140:143] b=v[156:159]
    v_and_b32 v180, v180, v240                                           ; Mask a tile=9 k=0 pair=0 in=v[180:183] with=v[240:243]
    v_and_b32 v181, v181, v241
    v_mfma_f32_16x16x32_bf16 a[124:127], v[144:147], v[156:159], a[124:127] ; MFMA m=7 n=2 k=0 a=v[144:147] b=v[156:159]
    v_and_b32 v182, v182, v242                                           ; Mask a tile=9 k=0 pair=1 in=v[180:183] with=v[240:243]
    v_and_b32 v183, v183, v243
    v_mfma_f32_16x16x32_bf16 a[128:131], v[148:151], v[156:159], a[128:131] ; MFMA m=8 n=2 k=0 a=v[148:151] b=v[156:159]
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 a[168:171], v[140:143], v[160:163], a[168:171] ; MFMA m=6 n=3 k=0 a=v[140:143] b=v[160:163]
    v_and_b32 v184, v184, v240                                           ; Mask a tile=10 k=0 pair=0 in=v[184:187] with=v[240:243]
    v_and_b32 v185, v185, v241
    v_mfma_f32_16x16x32_bf16 a[172:175], v[144:147], v[160:163], a[172:175] ; MFMA m=7 n=3 k=0 a=v[144:147] b=v[160:163]
    v_and_b32 v186, v186, v242                                           ; Mask a tile=10 k=0 pair=1 in=v[184:187] with=v[240:243]
    v_and_b32 v187, v187, v243
    v_mfma_f32_16x16x32_bf16 a[176:179], v[148:151], v[160:163], a[176:179] ; MFMA m=8 n=3 k=0 a=v[148:151] b=v[160:163]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 a[216:219], v[140:143], v[164:167], a[216:219] ; MFMA m=6 n=4 k=0 a=v[140:143] b=v[164:167]
    v_and_b32 v188, v188, v240                                           ; Mask a tile=11 k=0 pair=0 in=v[188:191] with=v[240:243]
    v_and_b32 v189, v189, v241
    v_mfma_f32_16x16x32_bf16 a[220:223], v[144:147], v[164:167], a[220:223] ; MFMA m=7 n=4 k=0 a=v[144:147] b=v[164:167]
    v_and_b32 v190, v190, v242                                           ; Mask a tile=11 k=0 pair=1 in=v[188:191] with=v[240:243]
    v_and_b32 v191, v191, v243
    v_mfma_f32_16x16x32_bf16 a[224:227], v[148:151], v[164:167], a[224:227] ; MFMA m=8 n=4 k=0 a=v[148:151] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[140:143], v[168:171], v[16:19]  ; MFMA m=6 n=5 k=0 a=v[140:143] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[144:147], v[168:171], v[20:23]  ; MFMA m=7 n=5 k=0 a=v[144:147] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[148:151], v[168:171], v[24:27]  ; MFMA m=8 n=5 k=0 a=v[148:151] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[140:143], v[172:175], v[64:67]  ; MFMA m=6 n=6 k=0 a=v[140:143] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[144:147], v[172:175], v[68:71]  ; MFMA m=7 n=6 k=0 a=v[144:147] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[72:75], v[148:151], v[172:175], v[72:75]  ; MFMA m=8 n=6 k=0 a=v[148:151] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[112:115], v[140:143], v[176:179], v[112:115] ; MFMA m=6 n=7 k=0 a=v[140:143] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 v[116:119], v[144:147], v[176:179], v[116:119] ; MFMA m=7 n=7 k=0 a=v[144:147] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 v[120:123], v[148:151], v[176:179], v[120:123] ; MFMA m=8 n=7 k=0 a=v[148:151] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[180:183], v[136:139], a[36:39]  ; MFMA m=9 n=0 k=0 a=v[180:183] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[184:187], v[136:139], a[40:43]  ; MFMA m=10 n=0 k=0 a=v[184:187] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[188:191], v[136:139], a[44:47]  ; MFMA m=11 n=0 k=0 a=v[188:191] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[180:183], v[152:155], a[84:87]  ; MFMA m=9 n=1 k=0 a=v[180:183] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[184:187], v[152:155], a[88:91]  ; MFMA m=10 n=1 k=0 a=v[184:187] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[188:191], v[152:155], a[92:95]  ; MFMA m=11 n=1 k=0 a=v[188:191] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[180:183], v[156:159], a[132:135] ; MFMA m=9 n=2 k=0 a=v[180:183] b=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[184:187], v[156:159], a[136:139] ; MFMA m=10 n=2 k=0 a=v[184:187] b=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[188:191], v[156:159], a[140:143] ; MFMA m=11 n=2 k=0 a=v[188:191] b=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[180:183], v[160:163], a[180:183] ; MFMA m=9 n=3 k=0 a=v[180:183] b=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[184:187], v[160:163], a[184:187] ; MFMA m=10 n=3 k=0 a=v[184:187] b=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[188:191], v[160:163], a[188:191] ; MFMA m=11 n=3 k=0 a=v[188:191] b=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[180:183], v[164:167], a[228:231] ; MFMA m=9 n=4 k=0 a=v[180:183] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[184:187], v[164:167], a[232:235] ; MFMA m=10 n=4 k=0 a=v[184:187] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[188:191], v[164:167], a[236:239] ; MFMA m=11 n=4 k=0 a=v[188:191] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[180:183], v[168:171], v[28:31]  ; MFMA m=9 n=5 k=0 a=v[180:183] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[184:187], v[168:171], v[32:35]  ; MFMA m=10 n=5 k=0 a=v[184:187] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[36:39], v[188:191], v[168:171], v[36:39]  ; MFMA m=11 n=5 k=0 a=v[188:191] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[180:183], v[172:175], v[76:79]  ; MFMA m=9 n=6 k=0 a=v[180:183] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[184:187], v[172:175], v[80:83]  ; MFMA m=10 n=6 k=0 a=v[184:187] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[188:191], v[172:175], v[84:87]  ; MFMA m=11 n=6 k=0 a=v[188:191] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[180:183], v[176:179], v[124:127] ; MFMA m=9 n=7 k=0 a=v[180:183] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[184:187], v[176:179], v[128:131] ; MFMA m=10 n=7 k=0 a=v[184:187] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[188:191], v[176:179], v[132:135] ; MFMA m=11 n=7 k=0 a=v[188:191] b=v[176:179]
    s_cmp_le_i32 s23, 32                                                 ; Skip to end if rest <= 32
    s_cbranch_scc1 .Lbf16_384x256x64.end
    ds_read_b128 v[136:139], v5                                          ; LR b tile=0 k=1 iter=i+0 to=v[136:139]
    ds_read_b128 v[140:143], v2                                          ; LR a tile=0 k=1 iter=i+0 to=v[140:143]
    ds_read_b128 v[144:147], v2 offset:2048                              ; LR a tile=1 k=1 iter=i+0 to=v[144:147]
    ds_read_b128 v[148:151], v2 offset:4096                              ; LR a tile=2 k=1 iter=i+0 to=v[148:151]
    ds_read_b128 v[152:155], v5 offset:2048                              ; LR b tile=1 k=1 iter=i+0 to=v[152:155]
    ds_read_b128 v[156:159], v5 offset:4096                              ; LR b tile=2 k=1 iter=i+0 to=v[156:159]
    ds_read_b128 v[160:163], v5 offset:6144                              ; LR b tile=3 k=1 iter=i+0 to=v[160:163]
    ds_read_b128 v[164:167], v5 offset:8192                              ; LR b tile=4 k=1 iter=i+0 to=v[164:167]
    s_waitcnt lgkmcnt(6)                                                 ; Wait lds=6
    v_and_b32 v136, v136, v244                                           ; Mask b tile=0 k=1 pair=0 in=v[136:139] with=v[244:247]
    v_and_b32 v137, v137, v245
    v_and_b32 v140, v140, v244                                           ; Mask a tile=0 k=1 pair=0 in=v[140:143] with=v[244:247]
    v_and_b32 v141, v141, v245
    v_and_b32 v138, v138, v246                                           ; Mask b tile=0 k=1 pair=1 in=v[136:139] with=v[244:247]
    v_and_b32 v139, v139, v247
    v_and_b32 v142, v142, v246                                           ; Mask a tile=0 k=1 pair=1 in=v[140:143] with=v[244:247]
    v_and_b32 v143, v143, v247
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[0:3], v[140:143], v[136:139], a[0:3]      ; MFMA m=0 n=0 k=1 a=v[140:143] b=v[136:139]
    v_and_b32 v144, v144, v244                                           ; Mask a tile=1 k=1 pair=0 in=v[144:147] with=v[244:247]
    v_and_b32 v145, v145, v245
    v_and_b32 v146, v146, v246                                           ; Mask a tile=1 k=1 pair=1 in=v[144:147] with=v[244:247]
    v_and_b32 v147, v147, v247
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[4:7], v[144:147], v[136:139], a[4:7]      ; MFMA m=1 n=0 k=1 a=v[144:147] b=v[136:139]
    v_and_b32 v148, v148, v244                                           ; Mask a tile=2 k=1 pair=0 in=v[148:151] with=v[244:247]
    v_and_b32 v149, v149, v245
    v_and_b32 v150, v150, v246                                           ; Mask a tile=2 k=1 pair=1 in=v[148:151] with=v[244:247]
    v_and_b32 v151, v151, v247
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    ds_read_b128 v[168:171], v5 offset:10240                             ; LR b tile=5 k=1 iter=i+0 to=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[8:11], v[148:151], v[136:139], a[8:11]    ; MFMA m=2 n=0 k=1 a=v[148:151] b=v[136:139]
    v_and_b32 v152, v152, v244                                           ; Mask b tile=1 k=1 pair=0 in=v[152:155] with=v[244:247]
    v_and_b32 v153, v153, v245
    v_and_b32 v154, v154, v246                                           ; Mask b tile=1 k=1 pair=1 in=v[152:155] with=v[244:247]
    v_and_b32 v155, v155, v247
    s_nop 1
    v_mfma_f32_16x16x32_bf16 a[48:51], v[140:143], v[152:155], a[48:51]  ; MFMA m=0 n=1 k=1 a=v[140:143] b=v[152:155]
    ds_read_b128 v[172:175], v5 offset:12288                             ; LR b tile=6 k=1 iter=i+0 to=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[144:147], v[152:155], a[52:55]  ; MFMA m=1 n=1 k=1 a=v[144:147] b=v[152:155]
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    v_mfma_f32_16x16x32_bf16 a[56:59], v[148:151], v[152:155], a[56:59]  ; MFMA m=2 n=1 k=1 a=v[148:151] b=v[152:155]
    v_and_b32 v156, v156, v244                                           ; Mask b tile=2 k=1 pair=0 in=v[156:159] with=v[244:247]
    v_and_b32 v157, v157, v245
    v_and_b32 v158, v158, v246                                           ; Mask b tile=2 k=1 pair=1 in=v[156:159] with=v[244:247]
    v_and_b32 v159, v159, v247
    ds_read_b128 v[176:179], v5 offset:14336                             ; LR b tile=7 k=1 iter=i+0 to=v[176:179]
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[96:99], v[140:143], v[156:159], a[96:99]  ; MFMA m=0 n=2 k=1 a=v[140:143] b=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[144:147], v[156:159], a[100:103] ; MFMA m=1 n=2 k=1 a=v[144:147] b=v[156:159]
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    ds_read_b128 v[180:183], v2 offset:6144                              ; LR a tile=3 k=1 iter=i+0 to=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[148:151], v[156:159], a[104:107] ; MFMA m=2 n=2 k=1 a=v[148:151] b=v[156:159]
    v_and_b32 v160, v160, v244                                           ; Mask b tile=3 k=1 pair=0 in=v[160:163] with=v[244:247]
    v_and_b32 v161, v161, v245
    v_and_b32 v162, v162, v246                                           ; Mask b tile=3 k=1 pair=1 in=v[160:163] with=v[244:247]
    v_and_b32 v163, v163, v247
    s_nop 1
    v_mfma_f32_16x16x32_bf16 a[144:147], v[140:143], v[160:163], a[144:147] ; MFMA m=0 n=3 k=1 a=v[140:143] b=v[160:163]
    ds_read_b128 v[184:187], v2 offset:8192                              ; LR a tile=4 k=1 iter=i+0 to=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[144:147], v[160:163], a[148:151] ; MFMA m=1 n=3 k=1 a=v[144:147] b=v[160:163]
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    v_mfma_f32_16x16x32_bf16 a[152:155], v[148:151], v[160:163], a[152:155] ; MFMA m=2 n=3 k=1 a=v[148:151] b=v[160:163]
    v_and_b32 v164, v164, v244                                           ; Mask b tile=4 k=1 pair=0 in=v[164:167] with=v[244:247]
    v_and_b32 v165, v165, v245
    v_and_b32 v166, v166, v246                                           ; Mask b tile=4 k=1 pair=1 in=v[164:167] with=v[244:247]
    v_and_b32 v167, v167, v247
    ds_read_b128 v[188:191], v2 offset:10240                             ; LR a tile=5 k=1 iter=i+0 to=v[188:191]
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[192:195], v[140:143], v[164:167], a[192:195] ; MFMA m=0 n=4 k=1 a=v[140:143] b=v[164:167]
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    v_mfma_f32_16x16x32_bf16 a[196:199], v[144:147], v[164:167], a[196:199] ; MFMA m=1 n=4 k=1 a=v[144:147] b=v[164:167]
    v_and_b32 v168, v168, v244                                           ; Mask b tile=5 k=1 pair=0 in=v[168:171] with=v[244:247]
    v_and_b32 v169, v169, v245
    v_mfma_f32_16x16x32_bf16 a[200:203], v[148:151], v[164:167], a[200:203] ; MFMA m=2 n=4 k=1 a=v[148:151] b=v[164:167]
    v_and_b32 v170, v170, v246                                           ; Mask b tile=5 k=1 pair=1 in=v[168:171] with=v[244:247]
    v_and_b32 v171, v171, v247
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[240:243], v[140:143], v[168:171], a[240:243] ; MFMA m=0 n=5 k=1 a=v[140:143] b=v[168:171]
    v_and_b32 v172, v172, v244                                           ; Mask b tile=6 k=1 pair=0 in=v[172:175] with=v[244:247]
    v_and_b32 v173, v173, v245
    v_mfma_f32_16x16x32_bf16 a[244:247], v[144:147], v[168:171], a[244:247] ; MFMA m=1 n=5 k=1 a=v[144:147] b=v[168:171]
    v_and_b32 v174, v174, v246                                           ; Mask b tile=6 k=1 pair=1 in=v[172:175] with=v[244:247]
    v_and_b32 v175, v175, v247
    v_mfma_f32_16x16x32_bf16 a[248:251], v[148:151], v[168:171], a[248:251] ; MFMA m=2 n=5 k=1 a=v[148:151] b=v[168:171]
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_f32_16x16x32_bf16 v[40:43], v[140:143], v[172:175], v[40:43]  ; MFMA m=0 n=6 k=1 a=v[140:143] b=v[172:175]
    v_and_b32 v176, v176, v244                                           ; Mask b tile=7 k=1 pair=0 in=v[176:179] with=v[244:247]
    v_and_b32 v177, v177, v245
    v_mfma_f32_16x16x32_bf16 v[44:47], v[144:147], v[172:175], v[44:47]  ; MFMA m=1 n=6 k=1 a=v[144:147] b=v[172:175]
    v_and_b32 v178, v178, v246                                           ; Mask b tile=7 k=1 pair=1 in=v[176:179] with=v[244:247]
    v_and_b32 v179, v179, v247
    v_mfma_f32_16x16x32_bf16 v[48:51], v[148:151], v[172:175], v[48:51]  ; MFMA m=2 n=6 k=1 a=v[148:151] b=v[172:175]
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 v[88:91], v[140:143], v[176:179], v[88:91]  ; MFMA m=0 n=7 k=1 a=v[140:143] b=v[176:179]
    v_and_b32 v180, v180, v244                                           ; Mask a tile=3 k=1 pair=0 in=v[180:183] with=v[244:247]
    v_and_b32 v181, v181, v245
    v_mfma_f32_16x16x32_bf16 v[92:95], v[144:147], v[176:179], v[92:95]  ; MFMA m=1 n=7 k=1 a=v[144:147] b=v[176:179]
    v_and_b32 v182, v182, v246                                           ; Mask a tile=3 k=1 pair=1 in=v[180:183] with=v[244:247]
    v_and_b32 v183, v183, v247
    v_mfma_f32_16x16x32_bf16 v[96:99], v[148:151], v[176:179], v[96:99]  ; MFMA m=2 n=7 k=1 a=v[148:151] b=v[176:179]
    v_and_b32 v184, v184, v244                                           ; Mask a tile=4 k=1 pair=0 in=v[184:187] with=v[244:247]
    v_and_b32 v185, v185, v245
    v_mfma_f32_16x16x32_bf16 a[12:15], v[180:183], v[136:139], a[12:15]  ; MFMA m=3 n=0 k=1 a=v[180:183] b=v[136:139]
    v_and_b32 v186, v186, v246                                           ; Mask a tile=4 k=1 pair=1 in=v[184:187] with=v[244:247]
    v_and_b32 v187, v187, v247
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    ds_read_b128 v[140:143], v2 offset:12288                             ; LR a tile=6 k=1 iter=i+0 to=v[140:143]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[184:187], v[136:139], a[16:19]  ; MFMA m=4 n=0 k=1 a=v[184:187] b=v[136:139]
    v_and_b32 v188, v188, v244                                           ; Mask a tile=5 k=1 pair=0 in=v[188:191] with=v[244:247]
    v_and_b32 v189, v189, v245
    v_and_b32 v190, v190, v246                                           ; Mask a tile=5 k=1 pair=1 in=v[188:191] with=v[244:247]
    v_and_b32 v191, v191, v247
    ds_read_b128 v[144:147], v2 offset:14336                             ; LR a tile=7 k=1 iter=i+0 to=v[144:147]
    ds_read_b128 v[148:151], v2 offset:16384                             ; LR a tile=8 k=1 iter=i+0 to=v[148:151]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[188:191], v[136:139], a[20:23]  ; MFMA m=5 n=0 k=1 a=v[188:191] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[180:183], v[152:155], a[60:63]  ; MFMA m=3 n=1 k=1 a=v[180:183] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[184:187], v[152:155], a[64:67]  ; MFMA m=4 n=1 k=1 a=v[184:187] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[188:191], v[152:155], a[68:71]  ; MFMA m=5 n=1 k=1 a=v[188:191] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[180:183], v[156:159], a[108:111] ; MFMA m=3 n=2 k=1 a=v[180:183] b=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[184:187], v[156:159], a[112:115] ; MFMA m=4 n=2 k=1 a=v[184:187] b=v[156:159]
    s_waitcnt lgkmcnt(2)                                                 ; Wait lds=2
    v_mfma_f32_16x16x32_bf16 a[116:119], v[188:191], v[156:159], a[116:119] ; MFMA m=5 n=2 k=1 a=v[188:191] b=v[156:159]
    v_and_b32 v140, v140, v244                                           ; Mask a tile=6 k=1 pair=0 in=v[140:143] with=v[244:247]
    v_and_b32 v141, v141, v245
    v_mfma_f32_16x16x32_bf16 a[156:159], v[180:183], v[160:163], a[156:159] ; MFMA m=3 n=3 k=1 a=v[180:183] b=v[160:163]
    v_and_b32 v142, v142, v246                                           ; Mask a tile=6 k=1 pair=1 in=v[140:143] with=v[244:247]
    v_and_b32 v143, v143, v247
    v_mfma_f32_16x16x32_bf16 a[160:163], v[184:187], v[160:163], a[160:163] ; MFMA m=4 n=3 k=1 a=v[184:187] b=v[160:163]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 a[164:167], v[188:191], v[160:163], a[164:167] ; MFMA m=5 n=3 k=1 a=v[188:191] b=v[160:163]
    v_and_b32 v144, v144, v244                                           ; Mask a tile=7 k=1 pair=0 in=v[144:147] with=v[244:247]
    v_and_b32 v145, v145, v245
    v_mfma_f32_16x16x32_bf16 a[204:207], v[180:183], v[164:167], a[204:207] ; MFMA m=3 n=4 k=1 a=v[180:183] b=v[164:167]
    v_and_b32 v146, v146, v246                                           ; Mask a tile=7 k=1 pair=1 in=v[144:147] with=v[244:247]
    v_and_b32 v147, v147, v247
    v_mfma_f32_16x16x32_bf16 a[208:211], v[184:187], v[164:167], a[208:211] ; MFMA m=4 n=4 k=1 a=v[184:187] b=v[164:167]
    v_and_b32 v148, v148, v244                                           ; Mask a tile=8 k=1 pair=0 in=v[148:151] with=v[244:247]
    v_and_b32 v149, v149, v245
    v_mfma_f32_16x16x32_bf16 a[212:215], v[188:191], v[164:167], a[212:215] ; MFMA m=5 n=4 k=1 a=v[188:191] b=v[164:167]
    v_and_b32 v150, v150, v246                                           ; Mask a tile=8 k=1 pair=1 in=v[148:151] with=v[244:247]
    v_and_b32 v151, v151, v247
    v_mfma_f32_16x16x32_bf16 a[252:255], v[180:183], v[168:171], a[252:255] ; MFMA m=3 n=5 k=1 a=v[180:183] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[184:187], v[168:171], v[8:11]    ; MFMA m=4 n=5 k=1 a=v[184:187] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[188:191], v[168:171], v[12:15]  ; MFMA m=5 n=5 k=1 a=v[188:191] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[180:183], v[172:175], v[52:55]  ; MFMA m=3 n=6 k=1 a=v[180:183] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[184:187], v[172:175], v[56:59]  ; MFMA m=4 n=6 k=1 a=v[184:187] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[188:191], v[172:175], v[60:63]  ; MFMA m=5 n=6 k=1 a=v[188:191] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[180:183], v[176:179], v[100:103] ; MFMA m=3 n=7 k=1 a=v[180:183] b=v[176:179]
    ds_read_b128 v[180:183], v2 offset:18432                             ; LR a tile=9 k=1 iter=i+0 to=v[180:183]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[184:187], v[176:179], v[104:107] ; MFMA m=4 n=7 k=1 a=v[184:187] b=v[176:179]
    ds_read_b128 v[184:187], v2 offset:20480                             ; LR a tile=10 k=1 iter=i+0 to=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[108:111], v[188:191], v[176:179], v[108:111] ; MFMA m=5 n=7 k=1 a=v[188:191] b=v[176:179]
    ds_read_b128 v[188:191], v2 offset:22528                             ; LR a tile=11 k=1 iter=i+0 to=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[140:143], v[136:139], a[24:27]  ; MFMA m=6 n=0 k=1 a=v[140:143] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[144:147], v[136:139], a[28:31]  ; MFMA m=7 n=0 k=1 a=v[144:147] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[148:151], v[136:139], a[32:35]  ; MFMA m=8 n=0 k=1 a=v[148:151] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[140:143], v[152:155], a[72:75]  ; MFMA m=6 n=1 k=1 a=v[140:143] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[144:147], v[152:155], a[76:79]  ; MFMA m=7 n=1 k=1 a=v[144:147] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[148:151], v[152:155], a[80:83]  ; MFMA m=8 n=1 k=1 a=v[148:151] b=v[152:155]
    s_waitcnt lgkmcnt(2)                                                 ; Wait lds=2
    v_mfma_f32_16x16x32_bf16 a[120:123], v[140:143], v[156:159], a[120:123] ; MFMA m=6 n=2 k=1 a=v[140:143] b=v[156:159]
    v_and_b32 v180, v180, v244                                           ; Mask a tile=9 k=1 pair=0 in=v[180:183] with=v[244:247]
    v_and_b32 v181, v181, v245
    v_mfma_f32_16x16x32_bf16 a[124:127], v[144:147], v[156:159], a[124:127] ; MFMA m=7 n=2 k=1 a=v[144:147] b=v[156:159]
    v_and_b32 v182, v182, v246                                           ; Mask a tile=9 k=1 pair=1 in=v[180:183] with=v[244:247]
    v_and_b32 v183, v183, v247
    v_mfma_f32_16x16x32_bf16 a[128:131], v[148:151], v[156:159], a[128:131] ; MFMA m=8 n=2 k=1 a=v[148:151] b=v[156:159]
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 a[168:171], v[140:143], v[160:163], a[168:171] ; MFMA m=6 n=3 k=1 a=v[140:143] b=v[160:163]
    v_and_b32 v184, v184, v244                                           ; Mask a tile=10 k=1 pair=0 in=v[184:187] with=v[244:247]
    v_and_b32 v185, v185, v245
    v_mfma_f32_16x16x32_bf16 a[172:175], v[144:147], v[160:163], a[172:175] ; MFMA m=7 n=3 k=1 a=v[144:147] b=v[160:163]
    v_and_b32 v186, v186, v246                                           ; Mask a tile=10 k=1 pair=1 in=v[184:187] with=v[244:247]
    v_and_b32 v187, v187, v247
    v_mfma_f32_16x16x32_bf16 a[176:179], v[148:151], v[160:163], a[176:179] ; MFMA m=8 n=3 k=1 a=v[148:151] b=v[160:163]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 a[216:219], v[140:143], v[164:167], a[216:219] ; MFMA m=6 n=4 k=1 a=v[140:143] b=v[164:167]
    v_and_b32 v188, v188, v244                                           ; Mask a tile=11 k=1 pair=0 in=v[188:191] with=v[244:247]
    v_and_b32 v189, v189, v245
    v_mfma_f32_16x16x32_bf16 a[220:223], v[144:147], v[164:167], a[220:223] ; MFMA m=7 n=4 k=1 a=v[144:147] b=v[164:167]
    v_and_b32 v190, v190, v246                                           ; Mask a tile=11 k=1 pair=1 in=v[188:191] with=v[244:247]
    v_and_b32 v191, v191, v247
    v_mfma_f32_16x16x32_bf16 a[224:227], v[148:151], v[164:167], a[224:227] ; MFMA m=8 n=4 k=1 a=v[148:151] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[140:143], v[168:171], v[16:19]  ; MFMA m=6 n=5 k=1 a=v[140:143] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[144:147], v[168:171], v[20:23]  ; MFMA m=7 n=5 k=1 a=v[144:147] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[148:151], v[168:171], v[24:27]  ; MFMA m=8 n=5 k=1 a=v[148:151] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[140:143], v[172:175], v[64:67]  ; MFMA m=6 n=6 k=1 a=v[140:143] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[144:147], v[172:175], v[68:71]  ; MFMA m=7 n=6 k=1 a=v[144:147] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[72:75], v[148:151], v[172:175], v[72:75]  ; MFMA m=8 n=6 k=1 a=v[148:151] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[112:115], v[140:143], v[176:179], v[112:115] ; MFMA m=6 n=7 k=1 a=v[140:143] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 v[116:119], v[144:147], v[176:179], v[116:119] ; MFMA m=7 n=7 k=1 a=v[144:147] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 v[120:123], v[148:151], v[176:179], v[120:123] ; MFMA m=8 n=7 k=1 a=v[148:151] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[180:183], v[136:139], a[36:39]  ; MFMA m=9 n=0 k=1 a=v[180:183] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[184:187], v[136:139], a[40:43]  ; MFMA m=10 n=0 k=1 a=v[184:187] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[188:191], v[136:139], a[44:47]  ; MFMA m=11 n=0 k=1 a=v[188:191] b=v[136:139]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[180:183], v[152:155], a[84:87]  ; MFMA m=9 n=1 k=1 a=v[180:183] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[184:187], v[152:155], a[88:91]  ; MFMA m=10 n=1 k=1 a=v[184:187] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[188:191], v[152:155], a[92:95]  ; MFMA m=11 n=1 k=1 a=v[188:191] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[180:183], v[156:159], a[132:135] ; MFMA m=9 n=2 k=1 a=v[180:183] b=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[184:187], v[156:159], a[136:139] ; MFMA m=10 n=2 k=1 a=v[184:187] b=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[188:191], v[156:159], a[140:143] ; MFMA m=11 n=2 k=1 a=v[188:191] b=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[180:183], v[160:163], a[180:183] ; MFMA m=9 n=3 k=1 a=v[180:183] b=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[184:187], v[160:163], a[184:187] ; MFMA m=10 n=3 k=1 a=v[184:187] b=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[188:191], v[160:163], a[188:191] ; MFMA m=11 n=3 k=1 a=v[188:191] b=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[180:183], v[164:167], a[228:231] ; MFMA m=9 n=4 k=1 a=v[180:183] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[184:187], v[164:167], a[232:235] ; MFMA m=10 n=4 k=1 a=v[184:187] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[188:191], v[164:167], a[236:239] ; MFMA m=11 n=4 k=1 a=v[188:191] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[180:183], v[168:171], v[28:31]  ; MFMA m=9 n=5 k=1 a=v[180:183] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[184:187], v[168:171], v[32:35]  ; MFMA m=10 n=5 k=1 a=v[184:187] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[36:39], v[188:191], v[168:171], v[36:39]  ; MFMA m=11 n=5 k=1 a=v[188:191] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[180:183], v[172:175], v[76:79]  ; MFMA m=9 n=6 k=1 a=v[180:183] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[184:187], v[172:175], v[80:83]  ; MFMA m=10 n=6 k=1 a=v[184:187] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[188:191], v[172:175], v[84:87]  ; MFMA m=11 n=6 k=1 a=v[188:191] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[180:183], v[176:179], v[124:127] ; MFMA m=9 n=7 k=1 a=v[180:183] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[184:187], v[176:179], v[128:131] ; MFMA m=10 n=7 k=1 a=v[184:187] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[188:191], v[176:179], v[132:135] ; MFMA m=11 n=7 k=1 a=v[188:191] b=v[176:179]
.Lbf16_384x256x64.end:
    s_sub_u32 s26, s26, s2                                               ; how many of this wave's rows and columns lie within D
    s_cmp_le_i32 s26, 0
    s_cbranch_scc1 .Lbf16_384x256x64.done
    s_min_u32 s26, s26, 192
    s_sub_u32 s27, s27, s12
    s_cmp_le_i32 s27, 0
    s_cbranch_scc1 .Lbf16_384x256x64.done
    s_min_u32 s27, s27, 128
    s_lshl_b32 s1, s29, 1
    s_cbranch_scc1 .Lbf16_384x256x64.store_with_c
    s_cmp_eq_u32 s28, 0x3f800000
    s_cbranch_scc0 .Lbf16_384x256x64.store_scaled
    s_cmp_eq_u32 s26, 192
    s_cbranch_scc0 .Lbf16_384x256x64.store_scaled
    s_cmp_eq_u32 s27, 128
    s_cbranch_scc0 .Lbf16_384x256x64.store_scaled
    v_mbcnt_lo_u32_b32 v140, -1, 0
    v_mbcnt_hi_u32_b32 v140, -1, v140
    v_lshrrev_b32 v141, 5, v140
    v_and_b32 v140, 16, v140
    v_lshl_add_u32 v140, v141, 3, v140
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
    v_mbcnt_lo_u32_b32 v141, -1, 0
    v_mbcnt_hi_u32_b32 v141, -1, v141
    v_and_b32 v141, 15, v141
    v_mul_lo_u32 v141, v141, s31
    v_lshl_add_u32 v141, v140, 1, v141
    v_accvgpr_read_b32 v0, a0
    v_accvgpr_read_b32 v1, a1
    v_accvgpr_read_b32 v2, a2
    v_accvgpr_read_b32 v3, a3
    v_accvgpr_read_b32 v4, a4
    v_accvgpr_read_b32 v5, a5
    v_accvgpr_read_b32 v6, a6
    v_accvgpr_read_b32 v7, a7
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a8
    v_accvgpr_read_b32 v1, a9
    v_accvgpr_read_b32 v2, a10
    v_accvgpr_read_b32 v3, a11
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a12
    v_accvgpr_read_b32 v5, a13
    v_accvgpr_read_b32 v6, a14
    v_accvgpr_read_b32 v7, a15
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a16
    v_accvgpr_read_b32 v1, a17
    v_accvgpr_read_b32 v2, a18
    v_accvgpr_read_b32 v3, a19
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a20
    v_accvgpr_read_b32 v5, a21
    v_accvgpr_read_b32 v6, a22
    v_accvgpr_read_b32 v7, a23
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a24
    v_accvgpr_read_b32 v1, a25
    v_accvgpr_read_b32 v2, a26
    v_accvgpr_read_b32 v3, a27
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a28
    v_accvgpr_read_b32 v5, a29
    v_accvgpr_read_b32 v6, a30
    v_accvgpr_read_b32 v7, a31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a32
    v_accvgpr_read_b32 v1, a33
    v_accvgpr_read_b32 v2, a34
    v_accvgpr_read_b32 v3, a35
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a36
    v_accvgpr_read_b32 v5, a37
    v_accvgpr_read_b32 v6, a38
    v_accvgpr_read_b32 v7, a39
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a40
    v_accvgpr_read_b32 v1, a41
    v_accvgpr_read_b32 v2, a42
    v_accvgpr_read_b32 v3, a43
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a44
    v_accvgpr_read_b32 v5, a45
    v_accvgpr_read_b32 v6, a46
    v_accvgpr_read_b32 v7, a47
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a48
    v_accvgpr_read_b32 v1, a49
    v_accvgpr_read_b32 v2, a50
    v_accvgpr_read_b32 v3, a51
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a52
    v_accvgpr_read_b32 v5, a53
    v_accvgpr_read_b32 v6, a54
    v_accvgpr_read_b32 v7, a55
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a56
    v_accvgpr_read_b32 v1, a57
    v_accvgpr_read_b32 v2, a58
    v_accvgpr_read_b32 v3, a59
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a60
    v_accvgpr_read_b32 v5, a61
    v_accvgpr_read_b32 v6, a62
    v_accvgpr_read_b32 v7, a63
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a64
    v_accvgpr_read_b32 v1, a65
    v_accvgpr_read_b32 v2, a66
    v_accvgpr_read_b32 v3, a67
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a68
    v_accvgpr_read_b32 v5, a69
    v_accvgpr_read_b32 v6, a70
    v_accvgpr_read_b32 v7, a71
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a72
    v_accvgpr_read_b32 v1, a73
    v_accvgpr_read_b32 v2, a74
    v_accvgpr_read_b32 v3, a75
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a76
    v_accvgpr_read_b32 v5, a77
    v_accvgpr_read_b32 v6, a78
    v_accvgpr_read_b32 v7, a79
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a80
    v_accvgpr_read_b32 v1, a81
    v_accvgpr_read_b32 v2, a82
    v_accvgpr_read_b32 v3, a83
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a84
    v_accvgpr_read_b32 v5, a85
    v_accvgpr_read_b32 v6, a86
    v_accvgpr_read_b32 v7, a87
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a88
    v_accvgpr_read_b32 v1, a89
    v_accvgpr_read_b32 v2, a90
    v_accvgpr_read_b32 v3, a91
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a92
    v_accvgpr_read_b32 v5, a93
    v_accvgpr_read_b32 v6, a94
    v_accvgpr_read_b32 v7, a95
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a96
    v_accvgpr_read_b32 v1, a97
    v_accvgpr_read_b32 v2, a98
    v_accvgpr_read_b32 v3, a99
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a100
    v_accvgpr_read_b32 v5, a101
    v_accvgpr_read_b32 v6, a102
    v_accvgpr_read_b32 v7, a103
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a104
    v_accvgpr_read_b32 v1, a105
    v_accvgpr_read_b32 v2, a106
    v_accvgpr_read_b32 v3, a107
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a108
    v_accvgpr_read_b32 v5, a109
    v_accvgpr_read_b32 v6, a110
    v_accvgpr_read_b32 v7, a111
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a112
    v_accvgpr_read_b32 v1, a113
    v_accvgpr_read_b32 v2, a114
    v_accvgpr_read_b32 v3, a115
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a116
    v_accvgpr_read_b32 v5, a117
    v_accvgpr_read_b32 v6, a118
    v_accvgpr_read_b32 v7, a119
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a120
    v_accvgpr_read_b32 v1, a121
    v_accvgpr_read_b32 v2, a122
    v_accvgpr_read_b32 v3, a123
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a124
    v_accvgpr_read_b32 v5, a125
    v_accvgpr_read_b32 v6, a126
    v_accvgpr_read_b32 v7, a127
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a128
    v_accvgpr_read_b32 v1, a129
    v_accvgpr_read_b32 v2, a130
    v_accvgpr_read_b32 v3, a131
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a132
    v_accvgpr_read_b32 v5, a133
    v_accvgpr_read_b32 v6, a134
    v_accvgpr_read_b32 v7, a135
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a136
    v_accvgpr_read_b32 v1, a137
    v_accvgpr_read_b32 v2, a138
    v_accvgpr_read_b32 v3, a139
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a140
    v_accvgpr_read_b32 v5, a141
    v_accvgpr_read_b32 v6, a142
    v_accvgpr_read_b32 v7, a143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a144
    v_accvgpr_read_b32 v1, a145
    v_accvgpr_read_b32 v2, a146
    v_accvgpr_read_b32 v3, a147
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a148
    v_accvgpr_read_b32 v5, a149
    v_accvgpr_read_b32 v6, a150
    v_accvgpr_read_b32 v7, a151
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a152
    v_accvgpr_read_b32 v1, a153
    v_accvgpr_read_b32 v2, a154
    v_accvgpr_read_b32 v3, a155
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a156
    v_accvgpr_read_b32 v5, a157
    v_accvgpr_read_b32 v6, a158
    v_accvgpr_read_b32 v7, a159
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a160
    v_accvgpr_read_b32 v1, a161
    v_accvgpr_read_b32 v2, a162
    v_accvgpr_read_b32 v3, a163
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a164
    v_accvgpr_read_b32 v5, a165
    v_accvgpr_read_b32 v6, a166
    v_accvgpr_read_b32 v7, a167
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a168
    v_accvgpr_read_b32 v1, a169
    v_accvgpr_read_b32 v2, a170
    v_accvgpr_read_b32 v3, a171
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a172
    v_accvgpr_read_b32 v5, a173
    v_accvgpr_read_b32 v6, a174
    v_accvgpr_read_b32 v7, a175
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a176
    v_accvgpr_read_b32 v1, a177
    v_accvgpr_read_b32 v2, a178
    v_accvgpr_read_b32 v3, a179
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a180
    v_accvgpr_read_b32 v5, a181
    v_accvgpr_read_b32 v6, a182
    v_accvgpr_read_b32 v7, a183
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a184
    v_accvgpr_read_b32 v1, a185
    v_accvgpr_read_b32 v2, a186
    v_accvgpr_read_b32 v3, a187
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a188
    v_accvgpr_read_b32 v5, a189
    v_accvgpr_read_b32 v6, a190
    v_accvgpr_read_b32 v7, a191
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a192
    v_accvgpr_read_b32 v1, a193
    v_accvgpr_read_b32 v2, a194
    v_accvgpr_read_b32 v3, a195
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a196
    v_accvgpr_read_b32 v5, a197
    v_accvgpr_read_b32 v6, a198
    v_accvgpr_read_b32 v7, a199
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a200
    v_accvgpr_read_b32 v1, a201
    v_accvgpr_read_b32 v2, a202
    v_accvgpr_read_b32 v3, a203
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a204
    v_accvgpr_read_b32 v5, a205
    v_accvgpr_read_b32 v6, a206
    v_accvgpr_read_b32 v7, a207
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a208
    v_accvgpr_read_b32 v1, a209
    v_accvgpr_read_b32 v2, a210
    v_accvgpr_read_b32 v3, a211
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a212
    v_accvgpr_read_b32 v5, a213
    v_accvgpr_read_b32 v6, a214
    v_accvgpr_read_b32 v7, a215
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a216
    v_accvgpr_read_b32 v1, a217
    v_accvgpr_read_b32 v2, a218
    v_accvgpr_read_b32 v3, a219
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a220
    v_accvgpr_read_b32 v5, a221
    v_accvgpr_read_b32 v6, a222
    v_accvgpr_read_b32 v7, a223
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a224
    v_accvgpr_read_b32 v1, a225
    v_accvgpr_read_b32 v2, a226
    v_accvgpr_read_b32 v3, a227
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a228
    v_accvgpr_read_b32 v5, a229
    v_accvgpr_read_b32 v6, a230
    v_accvgpr_read_b32 v7, a231
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a232
    v_accvgpr_read_b32 v1, a233
    v_accvgpr_read_b32 v2, a234
    v_accvgpr_read_b32 v3, a235
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a236
    v_accvgpr_read_b32 v5, a237
    v_accvgpr_read_b32 v6, a238
    v_accvgpr_read_b32 v7, a239
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a240
    v_accvgpr_read_b32 v1, a241
    v_accvgpr_read_b32 v2, a242
    v_accvgpr_read_b32 v3, a243
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a244
    v_accvgpr_read_b32 v5, a245
    v_accvgpr_read_b32 v6, a246
    v_accvgpr_read_b32 v7, a247
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a248
    v_accvgpr_read_b32 v1, a249
    v_accvgpr_read_b32 v2, a250
    v_accvgpr_read_b32 v3, a251
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a252
    v_accvgpr_read_b32 v5, a253
    v_accvgpr_read_b32 v6, a254
    v_accvgpr_read_b32 v7, a255
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:64
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v8, v9
    v_cvt_pk_bf16_f32 v137, v10, v11
    v_cvt_pk_bf16_f32 v138, v12, v13
    v_cvt_pk_bf16_f32 v139, v14, v15
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:128
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v16, v17
    v_cvt_pk_bf16_f32 v137, v18, v19
    v_cvt_pk_bf16_f32 v138, v20, v21
    v_cvt_pk_bf16_f32 v139, v22, v23
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:192
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v24, v25
    v_cvt_pk_bf16_f32 v137, v26, v27
    v_cvt_pk_bf16_f32 v138, v28, v29
    v_cvt_pk_bf16_f32 v139, v30, v31
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:256
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v32, v33
    v_cvt_pk_bf16_f32 v137, v34, v35
    v_cvt_pk_bf16_f32 v138, v36, v37
    v_cvt_pk_bf16_f32 v139, v38, v39
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:320
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v136, v40, v41
    v_cvt_pk_bf16_f32 v137, v42, v43
    v_cvt_pk_bf16_f32 v138, v44, v45
    v_cvt_pk_bf16_f32 v139, v46, v47
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v48, v49
    v_cvt_pk_bf16_f32 v137, v50, v51
    v_cvt_pk_bf16_f32 v138, v52, v53
    v_cvt_pk_bf16_f32 v139, v54, v55
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:64
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v56, v57
    v_cvt_pk_bf16_f32 v137, v58, v59
    v_cvt_pk_bf16_f32 v138, v60, v61
    v_cvt_pk_bf16_f32 v139, v62, v63
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:128
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v64, v65
    v_cvt_pk_bf16_f32 v137, v66, v67
    v_cvt_pk_bf16_f32 v138, v68, v69
    v_cvt_pk_bf16_f32 v139, v70, v71
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:192
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v72, v73
    v_cvt_pk_bf16_f32 v137, v74, v75
    v_cvt_pk_bf16_f32 v138, v76, v77
    v_cvt_pk_bf16_f32 v139, v78, v79
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:256
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v80, v81
    v_cvt_pk_bf16_f32 v137, v82, v83
    v_cvt_pk_bf16_f32 v138, v84, v85
    v_cvt_pk_bf16_f32 v139, v86, v87
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:320
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v136, v88, v89
    v_cvt_pk_bf16_f32 v137, v90, v91
    v_cvt_pk_bf16_f32 v138, v92, v93
    v_cvt_pk_bf16_f32 v139, v94, v95
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v96, v97
    v_cvt_pk_bf16_f32 v137, v98, v99
    v_cvt_pk_bf16_f32 v138, v100, v101
    v_cvt_pk_bf16_f32 v139, v102, v103
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:64
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v104, v105
    v_cvt_pk_bf16_f32 v137, v106, v107
    v_cvt_pk_bf16_f32 v138, v108, v109
    v_cvt_pk_bf16_f32 v139, v110, v111
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:128
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v112, v113
    v_cvt_pk_bf16_f32 v137, v114, v115
    v_cvt_pk_bf16_f32 v138, v116, v117
    v_cvt_pk_bf16_f32 v139, v118, v119
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:192
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v120, v121
    v_cvt_pk_bf16_f32 v137, v122, v123
    v_cvt_pk_bf16_f32 v138, v124, v125
    v_cvt_pk_bf16_f32 v139, v126, v127
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:256
    s_nop 1
    v_cvt_pk_bf16_f32 v136, v128, v129
    v_cvt_pk_bf16_f32 v137, v130, v131
    v_cvt_pk_bf16_f32 v138, v132, v133
    v_cvt_pk_bf16_f32 v139, v134, v135
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    buffer_store_dwordx4 v[136:139], v141, s[4:7], 0 offen offset:320
    s_endpgm
.Lbf16_384x256x64.store_scaled:
    v_mbcnt_lo_u32_b32 v140, -1, 0
    v_mbcnt_hi_u32_b32 v140, -1, v140
    v_lshrrev_b32 v141, 5, v140
    v_and_b32 v140, 16, v140
    v_lshl_add_u32 v140, v141, 3, v140
    s_and_b32 s1, s26, -8
    v_mov_b32 v141, -4096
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
    v_mbcnt_lo_u32_b32 v142, -1, 0
    v_mbcnt_hi_u32_b32 v142, -1, v142
    v_and_b32 v142, 15, v142
    v_mul_lo_u32 v142, v142, s31
    v_lshl_add_u32 v142, v140, 1, v142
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
    v_add_u32 v143, 0, v140
    v_cmp_gt_u32 vcc, s1, v143
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a8
    v_accvgpr_read_b32 v1, a9
    v_accvgpr_read_b32 v2, a10
    v_accvgpr_read_b32 v3, a11
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a12
    v_accvgpr_read_b32 v5, a13
    v_accvgpr_read_b32 v6, a14
    v_accvgpr_read_b32 v7, a15
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 32, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a16
    v_accvgpr_read_b32 v1, a17
    v_accvgpr_read_b32 v2, a18
    v_accvgpr_read_b32 v3, a19
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a20
    v_accvgpr_read_b32 v5, a21
    v_accvgpr_read_b32 v6, a22
    v_accvgpr_read_b32 v7, a23
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 64, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a24
    v_accvgpr_read_b32 v1, a25
    v_accvgpr_read_b32 v2, a26
    v_accvgpr_read_b32 v3, a27
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a28
    v_accvgpr_read_b32 v5, a29
    v_accvgpr_read_b32 v6, a30
    v_accvgpr_read_b32 v7, a31
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 96, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a32
    v_accvgpr_read_b32 v1, a33
    v_accvgpr_read_b32 v2, a34
    v_accvgpr_read_b32 v3, a35
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a36
    v_accvgpr_read_b32 v5, a37
    v_accvgpr_read_b32 v6, a38
    v_accvgpr_read_b32 v7, a39
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 128, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a40
    v_accvgpr_read_b32 v1, a41
    v_accvgpr_read_b32 v2, a42
    v_accvgpr_read_b32 v3, a43
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a44
    v_accvgpr_read_b32 v5, a45
    v_accvgpr_read_b32 v6, a46
    v_accvgpr_read_b32 v7, a47
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 160, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a48
    v_accvgpr_read_b32 v1, a49
    v_accvgpr_read_b32 v2, a50
    v_accvgpr_read_b32 v3, a51
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a52
    v_accvgpr_read_b32 v5, a53
    v_accvgpr_read_b32 v6, a54
    v_accvgpr_read_b32 v7, a55
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 0, v140
    v_cmp_gt_u32 vcc, s1, v143
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a56
    v_accvgpr_read_b32 v1, a57
    v_accvgpr_read_b32 v2, a58
    v_accvgpr_read_b32 v3, a59
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a60
    v_accvgpr_read_b32 v5, a61
    v_accvgpr_read_b32 v6, a62
    v_accvgpr_read_b32 v7, a63
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 32, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a64
    v_accvgpr_read_b32 v1, a65
    v_accvgpr_read_b32 v2, a66
    v_accvgpr_read_b32 v3, a67
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a68
    v_accvgpr_read_b32 v5, a69
    v_accvgpr_read_b32 v6, a70
    v_accvgpr_read_b32 v7, a71
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 64, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a72
    v_accvgpr_read_b32 v1, a73
    v_accvgpr_read_b32 v2, a74
    v_accvgpr_read_b32 v3, a75
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a76
    v_accvgpr_read_b32 v5, a77
    v_accvgpr_read_b32 v6, a78
    v_accvgpr_read_b32 v7, a79
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 96, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a80
    v_accvgpr_read_b32 v1, a81
    v_accvgpr_read_b32 v2, a82
    v_accvgpr_read_b32 v3, a83
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a84
    v_accvgpr_read_b32 v5, a85
    v_accvgpr_read_b32 v6, a86
    v_accvgpr_read_b32 v7, a87
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 128, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a88
    v_accvgpr_read_b32 v1, a89
    v_accvgpr_read_b32 v2, a90
    v_accvgpr_read_b32 v3, a91
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a92
    v_accvgpr_read_b32 v5, a93
    v_accvgpr_read_b32 v6, a94
    v_accvgpr_read_b32 v7, a95
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 160, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a96
    v_accvgpr_read_b32 v1, a97
    v_accvgpr_read_b32 v2, a98
    v_accvgpr_read_b32 v3, a99
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a100
    v_accvgpr_read_b32 v5, a101
    v_accvgpr_read_b32 v6, a102
    v_accvgpr_read_b32 v7, a103
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 0, v140
    v_cmp_gt_u32 vcc, s1, v143
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a104
    v_accvgpr_read_b32 v1, a105
    v_accvgpr_read_b32 v2, a106
    v_accvgpr_read_b32 v3, a107
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a108
    v_accvgpr_read_b32 v5, a109
    v_accvgpr_read_b32 v6, a110
    v_accvgpr_read_b32 v7, a111
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 32, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a112
    v_accvgpr_read_b32 v1, a113
    v_accvgpr_read_b32 v2, a114
    v_accvgpr_read_b32 v3, a115
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a116
    v_accvgpr_read_b32 v5, a117
    v_accvgpr_read_b32 v6, a118
    v_accvgpr_read_b32 v7, a119
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 64, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a120
    v_accvgpr_read_b32 v1, a121
    v_accvgpr_read_b32 v2, a122
    v_accvgpr_read_b32 v3, a123
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a124
    v_accvgpr_read_b32 v5, a125
    v_accvgpr_read_b32 v6, a126
    v_accvgpr_read_b32 v7, a127
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 96, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a128
    v_accvgpr_read_b32 v1, a129
    v_accvgpr_read_b32 v2, a130
    v_accvgpr_read_b32 v3, a131
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a132
    v_accvgpr_read_b32 v5, a133
    v_accvgpr_read_b32 v6, a134
    v_accvgpr_read_b32 v7, a135
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 128, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a136
    v_accvgpr_read_b32 v1, a137
    v_accvgpr_read_b32 v2, a138
    v_accvgpr_read_b32 v3, a139
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a140
    v_accvgpr_read_b32 v5, a141
    v_accvgpr_read_b32 v6, a142
    v_accvgpr_read_b32 v7, a143
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 160, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a144
    v_accvgpr_read_b32 v1, a145
    v_accvgpr_read_b32 v2, a146
    v_accvgpr_read_b32 v3, a147
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a148
    v_accvgpr_read_b32 v5, a149
    v_accvgpr_read_b32 v6, a150
    v_accvgpr_read_b32 v7, a151
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 0, v140
    v_cmp_gt_u32 vcc, s1, v143
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a152
    v_accvgpr_read_b32 v1, a153
    v_accvgpr_read_b32 v2, a154
    v_accvgpr_read_b32 v3, a155
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a156
    v_accvgpr_read_b32 v5, a157
    v_accvgpr_read_b32 v6, a158
    v_accvgpr_read_b32 v7, a159
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 32, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a160
    v_accvgpr_read_b32 v1, a161
    v_accvgpr_read_b32 v2, a162
    v_accvgpr_read_b32 v3, a163
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a164
    v_accvgpr_read_b32 v5, a165
    v_accvgpr_read_b32 v6, a166
    v_accvgpr_read_b32 v7, a167
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 64, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a168
    v_accvgpr_read_b32 v1, a169
    v_accvgpr_read_b32 v2, a170
    v_accvgpr_read_b32 v3, a171
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a172
    v_accvgpr_read_b32 v5, a173
    v_accvgpr_read_b32 v6, a174
    v_accvgpr_read_b32 v7, a175
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 96, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a176
    v_accvgpr_read_b32 v1, a177
    v_accvgpr_read_b32 v2, a178
    v_accvgpr_read_b32 v3, a179
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a180
    v_accvgpr_read_b32 v5, a181
    v_accvgpr_read_b32 v6, a182
    v_accvgpr_read_b32 v7, a183
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 128, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a184
    v_accvgpr_read_b32 v1, a185
    v_accvgpr_read_b32 v2, a186
    v_accvgpr_read_b32 v3, a187
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a188
    v_accvgpr_read_b32 v5, a189
    v_accvgpr_read_b32 v6, a190
    v_accvgpr_read_b32 v7, a191
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 160, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a192
    v_accvgpr_read_b32 v1, a193
    v_accvgpr_read_b32 v2, a194
    v_accvgpr_read_b32 v3, a195
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a196
    v_accvgpr_read_b32 v5, a197
    v_accvgpr_read_b32 v6, a198
    v_accvgpr_read_b32 v7, a199
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 0, v140
    v_cmp_gt_u32 vcc, s1, v143
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 64
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a200
    v_accvgpr_read_b32 v1, a201
    v_accvgpr_read_b32 v2, a202
    v_accvgpr_read_b32 v3, a203
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a204
    v_accvgpr_read_b32 v5, a205
    v_accvgpr_read_b32 v6, a206
    v_accvgpr_read_b32 v7, a207
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 32, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a208
    v_accvgpr_read_b32 v1, a209
    v_accvgpr_read_b32 v2, a210
    v_accvgpr_read_b32 v3, a211
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a212
    v_accvgpr_read_b32 v5, a213
    v_accvgpr_read_b32 v6, a214
    v_accvgpr_read_b32 v7, a215
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 64, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a216
    v_accvgpr_read_b32 v1, a217
    v_accvgpr_read_b32 v2, a218
    v_accvgpr_read_b32 v3, a219
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a220
    v_accvgpr_read_b32 v5, a221
    v_accvgpr_read_b32 v6, a222
    v_accvgpr_read_b32 v7, a223
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 96, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a224
    v_accvgpr_read_b32 v1, a225
    v_accvgpr_read_b32 v2, a226
    v_accvgpr_read_b32 v3, a227
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a228
    v_accvgpr_read_b32 v5, a229
    v_accvgpr_read_b32 v6, a230
    v_accvgpr_read_b32 v7, a231
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 128, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a232
    v_accvgpr_read_b32 v1, a233
    v_accvgpr_read_b32 v2, a234
    v_accvgpr_read_b32 v3, a235
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a236
    v_accvgpr_read_b32 v5, a237
    v_accvgpr_read_b32 v6, a238
    v_accvgpr_read_b32 v7, a239
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 160, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a240
    v_accvgpr_read_b32 v1, a241
    v_accvgpr_read_b32 v2, a242
    v_accvgpr_read_b32 v3, a243
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a244
    v_accvgpr_read_b32 v5, a245
    v_accvgpr_read_b32 v6, a246
    v_accvgpr_read_b32 v7, a247
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 0, v140
    v_cmp_gt_u32 vcc, s1, v143
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 80
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a248
    v_accvgpr_read_b32 v1, a249
    v_accvgpr_read_b32 v2, a250
    v_accvgpr_read_b32 v3, a251
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a252
    v_accvgpr_read_b32 v5, a253
    v_accvgpr_read_b32 v6, a254
    v_accvgpr_read_b32 v7, a255
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v143, 32, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[8:9] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[10:11] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[12:13] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[14:15] op_sel_hi:[0,1]
    v_add_u32 v143, 64, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[16:17] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[18:19] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[20:21] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[22:23] op_sel_hi:[0,1]
    v_add_u32 v143, 96, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[24:25] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[26:27] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[28:29] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[30:31] op_sel_hi:[0,1]
    v_add_u32 v143, 128, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[32:33] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[34:35] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[36:37] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[38:39] op_sel_hi:[0,1]
    v_add_u32 v143, 160, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[40:41] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[42:43] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:320
    v_pk_mul_f32 v[4:5], s[28:29], v[44:45] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[46:47] op_sel_hi:[0,1]
    v_add_u32 v143, 0, v140
    v_cmp_gt_u32 vcc, s1, v143
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 96
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[48:49] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[50:51] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen
    v_pk_mul_f32 v[4:5], s[28:29], v[52:53] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[54:55] op_sel_hi:[0,1]
    v_add_u32 v143, 32, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[56:57] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[58:59] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[60:61] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[62:63] op_sel_hi:[0,1]
    v_add_u32 v143, 64, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[64:65] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[66:67] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[68:69] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[70:71] op_sel_hi:[0,1]
    v_add_u32 v143, 96, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[72:73] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[74:75] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[76:77] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[78:79] op_sel_hi:[0,1]
    v_add_u32 v143, 128, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[80:81] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[82:83] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[84:85] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[86:87] op_sel_hi:[0,1]
    v_add_u32 v143, 160, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[88:89] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[90:91] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:320
    v_pk_mul_f32 v[4:5], s[28:29], v[92:93] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[94:95] op_sel_hi:[0,1]
    v_add_u32 v143, 0, v140
    v_cmp_gt_u32 vcc, s1, v143
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 112
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[96:97] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[98:99] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen
    v_pk_mul_f32 v[4:5], s[28:29], v[100:101] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[102:103] op_sel_hi:[0,1]
    v_add_u32 v143, 32, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[104:105] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[106:107] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[108:109] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[110:111] op_sel_hi:[0,1]
    v_add_u32 v143, 64, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[112:113] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[114:115] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[116:117] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[118:119] op_sel_hi:[0,1]
    v_add_u32 v143, 96, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[120:121] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[122:123] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[124:125] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[126:127] op_sel_hi:[0,1]
    v_add_u32 v143, 128, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[128:129] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[130:131] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[132:133] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[134:135] op_sel_hi:[0,1]
    v_add_u32 v143, 160, v140
    v_cmp_gt_u32 vcc, s1, v143
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v143, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v143, s[4:7], 0 offen offset:320
    s_branch .Lbf16_384x256x64.remainder
.Lbf16_384x256x64.store_with_c:
    v_mbcnt_lo_u32_b32 v140, -1, 0
    v_mbcnt_hi_u32_b32 v140, -1, v140
    v_lshrrev_b32 v141, 5, v140
    v_and_b32 v140, 16, v140
    v_lshl_add_u32 v140, v141, 3, v140
    s_and_b32 s1, s26, -8
    v_mov_b32 v141, -4096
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
    v_mbcnt_lo_u32_b32 v142, -1, 0
    v_mbcnt_hi_u32_b32 v142, -1, v142
    v_and_b32 v142, 15, v142
    v_mul_lo_u32 v142, v142, s31
    v_lshl_add_u32 v142, v140, 1, v142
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
    v_mbcnt_lo_u32_b32 v143, -1, 0
    v_mbcnt_hi_u32_b32 v143, -1, v143
    v_and_b32 v143, 15, v143
    v_mul_lo_u32 v143, v143, s30
    v_lshl_add_u32 v143, v140, 1, v143
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_sub_u32 s10, s27, 0
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[148:151], v144, s[8:11], 0 offen
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[152:155], v144, s[8:11], 0 offen offset:64
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[156:159], v144, s[8:11], 0 offen offset:128
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[160:163], v144, s[8:11], 0 offen offset:192
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[164:167], v144, s[8:11], 0 offen offset:256
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[168:171], v144, s[8:11], 0 offen offset:320
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 16
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[172:175], v144, s[8:11], 0 offen
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[176:179], v144, s[8:11], 0 offen offset:64
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[180:183], v144, s[8:11], 0 offen offset:128
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[184:187], v144, s[8:11], 0 offen offset:192
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[188:191], v144, s[8:11], 0 offen offset:256
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[192:195], v144, s[8:11], 0 offen offset:320
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 32
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[196:199], v144, s[8:11], 0 offen
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[200:203], v144, s[8:11], 0 offen offset:64
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[204:207], v144, s[8:11], 0 offen offset:128
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[208:211], v144, s[8:11], 0 offen offset:192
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
    v_permlane16_swap_b32 v148, v150
    v_permlane16_swap_b32 v149, v151
    v_lshlrev_b32 v144, 16, v148
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v148
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v149
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v149
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v150
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v150
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v151
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v151
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[148:151], v144, s[8:11], 0 offen offset:256
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a8
    v_accvgpr_read_b32 v1, a9
    v_accvgpr_read_b32 v2, a10
    v_accvgpr_read_b32 v3, a11
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a12
    v_accvgpr_read_b32 v5, a13
    v_accvgpr_read_b32 v6, a14
    v_accvgpr_read_b32 v7, a15
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(16)
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_lshlrev_b32 v144, 16, v152
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v152
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v153
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v153
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v154
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v154
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v155
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v155
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[152:155], v144, s[8:11], 0 offen offset:320
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a16
    v_accvgpr_read_b32 v1, a17
    v_accvgpr_read_b32 v2, a18
    v_accvgpr_read_b32 v3, a19
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a20
    v_accvgpr_read_b32 v5, a21
    v_accvgpr_read_b32 v6, a22
    v_accvgpr_read_b32 v7, a23
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(17)
    v_permlane16_swap_b32 v156, v158
    v_permlane16_swap_b32 v157, v159
    v_lshlrev_b32 v144, 16, v156
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v156
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v157
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v157
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v158
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v158
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v159
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v159
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 48
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[156:159], v144, s[8:11], 0 offen
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a24
    v_accvgpr_read_b32 v1, a25
    v_accvgpr_read_b32 v2, a26
    v_accvgpr_read_b32 v3, a27
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a28
    v_accvgpr_read_b32 v5, a29
    v_accvgpr_read_b32 v6, a30
    v_accvgpr_read_b32 v7, a31
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(18)
    v_permlane16_swap_b32 v160, v162
    v_permlane16_swap_b32 v161, v163
    v_lshlrev_b32 v144, 16, v160
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v160
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v161
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v161
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v162
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v162
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v163
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v163
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[160:163], v144, s[8:11], 0 offen offset:64
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a32
    v_accvgpr_read_b32 v1, a33
    v_accvgpr_read_b32 v2, a34
    v_accvgpr_read_b32 v3, a35
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a36
    v_accvgpr_read_b32 v5, a37
    v_accvgpr_read_b32 v6, a38
    v_accvgpr_read_b32 v7, a39
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(19)
    v_permlane16_swap_b32 v164, v166
    v_permlane16_swap_b32 v165, v167
    v_lshlrev_b32 v144, 16, v164
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v164
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v165
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v165
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v166
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v166
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v167
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v167
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[164:167], v144, s[8:11], 0 offen offset:128
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a40
    v_accvgpr_read_b32 v1, a41
    v_accvgpr_read_b32 v2, a42
    v_accvgpr_read_b32 v3, a43
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a44
    v_accvgpr_read_b32 v5, a45
    v_accvgpr_read_b32 v6, a46
    v_accvgpr_read_b32 v7, a47
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(20)
    v_permlane16_swap_b32 v168, v170
    v_permlane16_swap_b32 v169, v171
    v_lshlrev_b32 v144, 16, v168
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v168
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v169
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v169
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v170
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v170
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v171
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v171
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[168:171], v144, s[8:11], 0 offen offset:192
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a48
    v_accvgpr_read_b32 v1, a49
    v_accvgpr_read_b32 v2, a50
    v_accvgpr_read_b32 v3, a51
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a52
    v_accvgpr_read_b32 v5, a53
    v_accvgpr_read_b32 v6, a54
    v_accvgpr_read_b32 v7, a55
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(21)
    v_permlane16_swap_b32 v172, v174
    v_permlane16_swap_b32 v173, v175
    v_lshlrev_b32 v144, 16, v172
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v172
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v173
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v173
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v174
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v174
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v175
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v175
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[172:175], v144, s[8:11], 0 offen offset:256
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a56
    v_accvgpr_read_b32 v1, a57
    v_accvgpr_read_b32 v2, a58
    v_accvgpr_read_b32 v3, a59
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a60
    v_accvgpr_read_b32 v5, a61
    v_accvgpr_read_b32 v6, a62
    v_accvgpr_read_b32 v7, a63
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(22)
    v_permlane16_swap_b32 v176, v178
    v_permlane16_swap_b32 v177, v179
    v_lshlrev_b32 v144, 16, v176
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v176
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v177
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v177
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v178
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v178
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v179
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v179
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[176:179], v144, s[8:11], 0 offen offset:320
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a64
    v_accvgpr_read_b32 v1, a65
    v_accvgpr_read_b32 v2, a66
    v_accvgpr_read_b32 v3, a67
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a68
    v_accvgpr_read_b32 v5, a69
    v_accvgpr_read_b32 v6, a70
    v_accvgpr_read_b32 v7, a71
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(23)
    v_permlane16_swap_b32 v180, v182
    v_permlane16_swap_b32 v181, v183
    v_lshlrev_b32 v144, 16, v180
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v180
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v181
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v181
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v182
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v182
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v183
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v183
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 64
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[180:183], v144, s[8:11], 0 offen
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a72
    v_accvgpr_read_b32 v1, a73
    v_accvgpr_read_b32 v2, a74
    v_accvgpr_read_b32 v3, a75
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a76
    v_accvgpr_read_b32 v5, a77
    v_accvgpr_read_b32 v6, a78
    v_accvgpr_read_b32 v7, a79
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(24)
    v_permlane16_swap_b32 v184, v186
    v_permlane16_swap_b32 v185, v187
    v_lshlrev_b32 v144, 16, v184
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v184
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v185
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v185
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v186
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v186
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v187
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v187
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[184:187], v144, s[8:11], 0 offen offset:64
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a80
    v_accvgpr_read_b32 v1, a81
    v_accvgpr_read_b32 v2, a82
    v_accvgpr_read_b32 v3, a83
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a84
    v_accvgpr_read_b32 v5, a85
    v_accvgpr_read_b32 v6, a86
    v_accvgpr_read_b32 v7, a87
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(25)
    v_permlane16_swap_b32 v188, v190
    v_permlane16_swap_b32 v189, v191
    v_lshlrev_b32 v144, 16, v188
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v188
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v189
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v189
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v190
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v190
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v191
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v191
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[188:191], v144, s[8:11], 0 offen offset:128
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a88
    v_accvgpr_read_b32 v1, a89
    v_accvgpr_read_b32 v2, a90
    v_accvgpr_read_b32 v3, a91
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a92
    v_accvgpr_read_b32 v5, a93
    v_accvgpr_read_b32 v6, a94
    v_accvgpr_read_b32 v7, a95
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(26)
    v_permlane16_swap_b32 v192, v194
    v_permlane16_swap_b32 v193, v195
    v_lshlrev_b32 v144, 16, v192
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v192
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v193
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v193
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v194
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v194
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v195
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v195
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[192:195], v144, s[8:11], 0 offen offset:192
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a96
    v_accvgpr_read_b32 v1, a97
    v_accvgpr_read_b32 v2, a98
    v_accvgpr_read_b32 v3, a99
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a100
    v_accvgpr_read_b32 v5, a101
    v_accvgpr_read_b32 v6, a102
    v_accvgpr_read_b32 v7, a103
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(27)
    v_permlane16_swap_b32 v196, v198
    v_permlane16_swap_b32 v197, v199
    v_lshlrev_b32 v144, 16, v196
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v196
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v197
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v197
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v198
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v198
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v199
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v199
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[196:199], v144, s[8:11], 0 offen offset:256
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a104
    v_accvgpr_read_b32 v1, a105
    v_accvgpr_read_b32 v2, a106
    v_accvgpr_read_b32 v3, a107
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a108
    v_accvgpr_read_b32 v5, a109
    v_accvgpr_read_b32 v6, a110
    v_accvgpr_read_b32 v7, a111
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(28)
    v_permlane16_swap_b32 v200, v202
    v_permlane16_swap_b32 v201, v203
    v_lshlrev_b32 v144, 16, v200
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v200
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v201
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v201
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v202
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v202
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v203
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v203
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[200:203], v144, s[8:11], 0 offen offset:320
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a112
    v_accvgpr_read_b32 v1, a113
    v_accvgpr_read_b32 v2, a114
    v_accvgpr_read_b32 v3, a115
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a116
    v_accvgpr_read_b32 v5, a117
    v_accvgpr_read_b32 v6, a118
    v_accvgpr_read_b32 v7, a119
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(29)
    v_permlane16_swap_b32 v204, v206
    v_permlane16_swap_b32 v205, v207
    v_lshlrev_b32 v144, 16, v204
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v204
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v205
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v205
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v206
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v206
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v207
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v207
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 80
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[204:207], v144, s[8:11], 0 offen
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a120
    v_accvgpr_read_b32 v1, a121
    v_accvgpr_read_b32 v2, a122
    v_accvgpr_read_b32 v3, a123
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a124
    v_accvgpr_read_b32 v5, a125
    v_accvgpr_read_b32 v6, a126
    v_accvgpr_read_b32 v7, a127
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(30)
    v_permlane16_swap_b32 v208, v210
    v_permlane16_swap_b32 v209, v211
    v_lshlrev_b32 v144, 16, v208
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v208
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v209
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v209
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v210
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v210
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v211
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v211
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[208:211], v144, s[8:11], 0 offen offset:64
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a128
    v_accvgpr_read_b32 v1, a129
    v_accvgpr_read_b32 v2, a130
    v_accvgpr_read_b32 v3, a131
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a132
    v_accvgpr_read_b32 v5, a133
    v_accvgpr_read_b32 v6, a134
    v_accvgpr_read_b32 v7, a135
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v148, v150
    v_permlane16_swap_b32 v149, v151
    v_lshlrev_b32 v144, 16, v148
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v148
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v149
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v149
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v150
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v150
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v151
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v151
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[148:151], v144, s[8:11], 0 offen offset:128
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a136
    v_accvgpr_read_b32 v1, a137
    v_accvgpr_read_b32 v2, a138
    v_accvgpr_read_b32 v3, a139
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a140
    v_accvgpr_read_b32 v5, a141
    v_accvgpr_read_b32 v6, a142
    v_accvgpr_read_b32 v7, a143
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_lshlrev_b32 v144, 16, v152
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v152
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v153
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v153
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v154
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v154
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v155
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v155
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[152:155], v144, s[8:11], 0 offen offset:192
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a144
    v_accvgpr_read_b32 v1, a145
    v_accvgpr_read_b32 v2, a146
    v_accvgpr_read_b32 v3, a147
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a148
    v_accvgpr_read_b32 v5, a149
    v_accvgpr_read_b32 v6, a150
    v_accvgpr_read_b32 v7, a151
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v156, v158
    v_permlane16_swap_b32 v157, v159
    v_lshlrev_b32 v144, 16, v156
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v156
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v157
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v157
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v158
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v158
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v159
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v159
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[156:159], v144, s[8:11], 0 offen offset:256
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a152
    v_accvgpr_read_b32 v1, a153
    v_accvgpr_read_b32 v2, a154
    v_accvgpr_read_b32 v3, a155
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a156
    v_accvgpr_read_b32 v5, a157
    v_accvgpr_read_b32 v6, a158
    v_accvgpr_read_b32 v7, a159
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v160, v162
    v_permlane16_swap_b32 v161, v163
    v_lshlrev_b32 v144, 16, v160
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v160
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v161
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v161
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v162
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v162
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v163
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v163
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[160:163], v144, s[8:11], 0 offen offset:320
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a160
    v_accvgpr_read_b32 v1, a161
    v_accvgpr_read_b32 v2, a162
    v_accvgpr_read_b32 v3, a163
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a164
    v_accvgpr_read_b32 v5, a165
    v_accvgpr_read_b32 v6, a166
    v_accvgpr_read_b32 v7, a167
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v164, v166
    v_permlane16_swap_b32 v165, v167
    v_lshlrev_b32 v144, 16, v164
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v164
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v165
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v165
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v166
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v166
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v167
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v167
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 96
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[164:167], v144, s[8:11], 0 offen
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a168
    v_accvgpr_read_b32 v1, a169
    v_accvgpr_read_b32 v2, a170
    v_accvgpr_read_b32 v3, a171
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a172
    v_accvgpr_read_b32 v5, a173
    v_accvgpr_read_b32 v6, a174
    v_accvgpr_read_b32 v7, a175
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v168, v170
    v_permlane16_swap_b32 v169, v171
    v_lshlrev_b32 v144, 16, v168
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v168
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v169
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v169
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v170
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v170
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v171
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v171
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[168:171], v144, s[8:11], 0 offen offset:64
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a176
    v_accvgpr_read_b32 v1, a177
    v_accvgpr_read_b32 v2, a178
    v_accvgpr_read_b32 v3, a179
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a180
    v_accvgpr_read_b32 v5, a181
    v_accvgpr_read_b32 v6, a182
    v_accvgpr_read_b32 v7, a183
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v172, v174
    v_permlane16_swap_b32 v173, v175
    v_lshlrev_b32 v144, 16, v172
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v172
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v173
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v173
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v174
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v174
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v175
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v175
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[172:175], v144, s[8:11], 0 offen offset:128
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a184
    v_accvgpr_read_b32 v1, a185
    v_accvgpr_read_b32 v2, a186
    v_accvgpr_read_b32 v3, a187
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a188
    v_accvgpr_read_b32 v5, a189
    v_accvgpr_read_b32 v6, a190
    v_accvgpr_read_b32 v7, a191
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v176, v178
    v_permlane16_swap_b32 v177, v179
    v_lshlrev_b32 v144, 16, v176
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v176
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v177
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v177
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v178
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v178
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v179
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v179
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[176:179], v144, s[8:11], 0 offen offset:192
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a192
    v_accvgpr_read_b32 v1, a193
    v_accvgpr_read_b32 v2, a194
    v_accvgpr_read_b32 v3, a195
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a196
    v_accvgpr_read_b32 v5, a197
    v_accvgpr_read_b32 v6, a198
    v_accvgpr_read_b32 v7, a199
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v180, v182
    v_permlane16_swap_b32 v181, v183
    v_lshlrev_b32 v144, 16, v180
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v180
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v181
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v181
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v182
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v182
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v183
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v183
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[180:183], v144, s[8:11], 0 offen offset:256
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 64
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a200
    v_accvgpr_read_b32 v1, a201
    v_accvgpr_read_b32 v2, a202
    v_accvgpr_read_b32 v3, a203
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a204
    v_accvgpr_read_b32 v5, a205
    v_accvgpr_read_b32 v6, a206
    v_accvgpr_read_b32 v7, a207
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v184, v186
    v_permlane16_swap_b32 v185, v187
    v_lshlrev_b32 v144, 16, v184
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v184
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v185
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v185
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v186
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v186
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v187
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v187
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[184:187], v144, s[8:11], 0 offen offset:320
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a208
    v_accvgpr_read_b32 v1, a209
    v_accvgpr_read_b32 v2, a210
    v_accvgpr_read_b32 v3, a211
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a212
    v_accvgpr_read_b32 v5, a213
    v_accvgpr_read_b32 v6, a214
    v_accvgpr_read_b32 v7, a215
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v188, v190
    v_permlane16_swap_b32 v189, v191
    v_lshlrev_b32 v144, 16, v188
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v188
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v189
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v189
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v190
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v190
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v191
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v191
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 112
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[188:191], v144, s[8:11], 0 offen
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a216
    v_accvgpr_read_b32 v1, a217
    v_accvgpr_read_b32 v2, a218
    v_accvgpr_read_b32 v3, a219
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a220
    v_accvgpr_read_b32 v5, a221
    v_accvgpr_read_b32 v6, a222
    v_accvgpr_read_b32 v7, a223
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v192, v194
    v_permlane16_swap_b32 v193, v195
    v_lshlrev_b32 v144, 16, v192
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v192
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v193
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v193
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v194
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v194
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v195
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v195
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[192:195], v144, s[8:11], 0 offen offset:64
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a224
    v_accvgpr_read_b32 v1, a225
    v_accvgpr_read_b32 v2, a226
    v_accvgpr_read_b32 v3, a227
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a228
    v_accvgpr_read_b32 v5, a229
    v_accvgpr_read_b32 v6, a230
    v_accvgpr_read_b32 v7, a231
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v196, v198
    v_permlane16_swap_b32 v197, v199
    v_lshlrev_b32 v144, 16, v196
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v196
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v197
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v197
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v198
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v198
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v199
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v199
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[196:199], v144, s[8:11], 0 offen offset:128
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a232
    v_accvgpr_read_b32 v1, a233
    v_accvgpr_read_b32 v2, a234
    v_accvgpr_read_b32 v3, a235
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a236
    v_accvgpr_read_b32 v5, a237
    v_accvgpr_read_b32 v6, a238
    v_accvgpr_read_b32 v7, a239
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v200, v202
    v_permlane16_swap_b32 v201, v203
    v_lshlrev_b32 v144, 16, v200
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v200
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v201
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v201
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v202
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v202
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v203
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v203
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[200:203], v144, s[8:11], 0 offen offset:192
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a240
    v_accvgpr_read_b32 v1, a241
    v_accvgpr_read_b32 v2, a242
    v_accvgpr_read_b32 v3, a243
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:320
    v_accvgpr_read_b32 v4, a244
    v_accvgpr_read_b32 v5, a245
    v_accvgpr_read_b32 v6, a246
    v_accvgpr_read_b32 v7, a247
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v204, v206
    v_permlane16_swap_b32 v205, v207
    v_lshlrev_b32 v144, 16, v204
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v204
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v205
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v205
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v206
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v206
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v207
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v207
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[204:207], v144, s[8:11], 0 offen offset:256
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 80
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_accvgpr_read_b32 v0, a248
    v_accvgpr_read_b32 v1, a249
    v_accvgpr_read_b32 v2, a250
    v_accvgpr_read_b32 v3, a251
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a252
    v_accvgpr_read_b32 v5, a253
    v_accvgpr_read_b32 v6, a254
    v_accvgpr_read_b32 v7, a255
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v208, v210
    v_permlane16_swap_b32 v209, v211
    v_lshlrev_b32 v144, 16, v208
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v208
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v209
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v209
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v210
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v210
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v211
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v211
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_nop 1
    v_cndmask_b32 v144, v141, v143, vcc
    buffer_load_dwordx4 v[208:211], v144, s[8:11], 0 offen offset:320
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[8:9] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[10:11] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[12:13] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[14:15] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v148, v150
    v_permlane16_swap_b32 v149, v151
    v_lshlrev_b32 v144, 16, v148
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v148
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v149
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v149
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v150
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v150
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v151
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v151
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[16:17] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[18:19] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[20:21] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[22:23] op_sel_hi:[0,1]
    s_waitcnt vmcnt(30)
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_lshlrev_b32 v144, 16, v152
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v152
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v153
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v153
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v154
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v154
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v155
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v155
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[24:25] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[26:27] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[28:29] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[30:31] op_sel_hi:[0,1]
    s_waitcnt vmcnt(29)
    v_permlane16_swap_b32 v156, v158
    v_permlane16_swap_b32 v157, v159
    v_lshlrev_b32 v144, 16, v156
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v156
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v157
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v157
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v158
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v158
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v159
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v159
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[32:33] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[34:35] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[36:37] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[38:39] op_sel_hi:[0,1]
    s_waitcnt vmcnt(28)
    v_permlane16_swap_b32 v160, v162
    v_permlane16_swap_b32 v161, v163
    v_lshlrev_b32 v144, 16, v160
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v160
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v161
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v161
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v162
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v162
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v163
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v163
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[40:41] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[42:43] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:320
    v_pk_mul_f32 v[4:5], s[28:29], v[44:45] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[46:47] op_sel_hi:[0,1]
    s_waitcnt vmcnt(27)
    v_permlane16_swap_b32 v164, v166
    v_permlane16_swap_b32 v165, v167
    v_lshlrev_b32 v144, 16, v164
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v164
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v165
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v165
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v166
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v166
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v167
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v167
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 96
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[48:49] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[50:51] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen
    v_pk_mul_f32 v[4:5], s[28:29], v[52:53] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[54:55] op_sel_hi:[0,1]
    s_waitcnt vmcnt(26)
    v_permlane16_swap_b32 v168, v170
    v_permlane16_swap_b32 v169, v171
    v_lshlrev_b32 v144, 16, v168
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v168
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v169
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v169
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v170
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v170
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v171
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v171
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[56:57] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[58:59] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[60:61] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[62:63] op_sel_hi:[0,1]
    s_waitcnt vmcnt(25)
    v_permlane16_swap_b32 v172, v174
    v_permlane16_swap_b32 v173, v175
    v_lshlrev_b32 v144, 16, v172
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v172
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v173
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v173
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v174
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v174
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v175
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v175
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[64:65] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[66:67] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[68:69] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[70:71] op_sel_hi:[0,1]
    s_waitcnt vmcnt(24)
    v_permlane16_swap_b32 v176, v178
    v_permlane16_swap_b32 v177, v179
    v_lshlrev_b32 v144, 16, v176
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v176
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v177
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v177
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v178
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v178
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v179
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v179
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[72:73] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[74:75] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[76:77] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[78:79] op_sel_hi:[0,1]
    s_waitcnt vmcnt(23)
    v_permlane16_swap_b32 v180, v182
    v_permlane16_swap_b32 v181, v183
    v_lshlrev_b32 v144, 16, v180
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v180
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v181
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v181
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v182
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v182
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v183
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v183
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[80:81] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[82:83] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[84:85] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[86:87] op_sel_hi:[0,1]
    s_waitcnt vmcnt(22)
    v_permlane16_swap_b32 v184, v186
    v_permlane16_swap_b32 v185, v187
    v_lshlrev_b32 v144, 16, v184
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v184
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v185
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v185
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v186
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v186
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v187
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v187
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[88:89] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[90:91] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:320
    v_pk_mul_f32 v[4:5], s[28:29], v[92:93] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[94:95] op_sel_hi:[0,1]
    s_waitcnt vmcnt(21)
    v_permlane16_swap_b32 v188, v190
    v_permlane16_swap_b32 v189, v191
    v_lshlrev_b32 v144, 16, v188
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v188
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v189
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v189
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v190
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v190
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v191
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v191
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 0, v140
    v_cmp_gt_u32 vcc, s1, v144
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 112
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[96:97] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[98:99] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen
    v_pk_mul_f32 v[4:5], s[28:29], v[100:101] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[102:103] op_sel_hi:[0,1]
    s_waitcnt vmcnt(20)
    v_permlane16_swap_b32 v192, v194
    v_permlane16_swap_b32 v193, v195
    v_lshlrev_b32 v144, 16, v192
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v192
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v193
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v193
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v194
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v194
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v195
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v195
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 32, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[104:105] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[106:107] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[108:109] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[110:111] op_sel_hi:[0,1]
    s_waitcnt vmcnt(19)
    v_permlane16_swap_b32 v196, v198
    v_permlane16_swap_b32 v197, v199
    v_lshlrev_b32 v144, 16, v196
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v196
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v197
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v197
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v198
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v198
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v199
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v199
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 64, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[112:113] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[114:115] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[116:117] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[118:119] op_sel_hi:[0,1]
    s_waitcnt vmcnt(18)
    v_permlane16_swap_b32 v200, v202
    v_permlane16_swap_b32 v201, v203
    v_lshlrev_b32 v144, 16, v200
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v200
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v201
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v201
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v202
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v202
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v203
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v203
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 96, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[120:121] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[122:123] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[124:125] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[126:127] op_sel_hi:[0,1]
    s_waitcnt vmcnt(17)
    v_permlane16_swap_b32 v204, v206
    v_permlane16_swap_b32 v205, v207
    v_lshlrev_b32 v144, 16, v204
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v204
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v205
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v205
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v206
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v206
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v207
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v207
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 128, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[128:129] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[130:131] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[132:133] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[134:135] op_sel_hi:[0,1]
    s_waitcnt vmcnt(16)
    v_permlane16_swap_b32 v208, v210
    v_permlane16_swap_b32 v209, v211
    v_lshlrev_b32 v144, 16, v208
    v_fmac_f32 v0, s29, v144
    v_and_b32 v144, 0xffff0000, v208
    v_fmac_f32 v1, s29, v144
    v_lshlrev_b32 v144, 16, v209
    v_fmac_f32 v2, s29, v144
    v_and_b32 v144, 0xffff0000, v209
    v_fmac_f32 v3, s29, v144
    v_lshlrev_b32 v144, 16, v210
    v_fmac_f32 v4, s29, v144
    v_and_b32 v144, 0xffff0000, v210
    v_fmac_f32 v5, s29, v144
    v_lshlrev_b32 v144, 16, v211
    v_fmac_f32 v6, s29, v144
    v_and_b32 v144, 0xffff0000, v211
    v_fmac_f32 v7, s29, v144
    v_add_u32 v144, 160, v140
    v_cmp_gt_u32 vcc, s1, v144
    v_cvt_pk_bf16_f32 v136, v0, v1
    v_cvt_pk_bf16_f32 v137, v2, v3
    v_cvt_pk_bf16_f32 v138, v4, v5
    v_cvt_pk_bf16_f32 v139, v6, v7
    s_nop 0
    v_permlane16_swap_b32 v136, v138
    v_permlane16_swap_b32 v137, v139
    v_cndmask_b32 v144, v141, v142, vcc
    buffer_store_dwordx4 v[136:139], v144, s[4:7], 0 offen offset:320
.Lbf16_384x256x64.remainder:
    s_and_b32 s1, s26, 7
    s_cbranch_scc0 .Lbf16_384x256x64.done
    s_lshr_b32 s1, s26, 4
    s_cmp_eq_u32 s1, 1
    s_cbranch_scc0 .Lbf16_384x256x64.gathered.1
    v_accvgpr_mov_b32 a0, a4
    v_accvgpr_mov_b32 a1, a5
    v_accvgpr_mov_b32 a2, a6
    v_accvgpr_mov_b32 a3, a7
    v_accvgpr_mov_b32 a48, a52
    v_accvgpr_mov_b32 a49, a53
    v_accvgpr_mov_b32 a50, a54
    v_accvgpr_mov_b32 a51, a55
    v_accvgpr_mov_b32 a96, a100
    v_accvgpr_mov_b32 a97, a101
    v_accvgpr_mov_b32 a98, a102
    v_accvgpr_mov_b32 a99, a103
    v_accvgpr_mov_b32 a144, a148
    v_accvgpr_mov_b32 a145, a149
    v_accvgpr_mov_b32 a146, a150
    v_accvgpr_mov_b32 a147, a151
    v_accvgpr_mov_b32 a192, a196
    v_accvgpr_mov_b32 a193, a197
    v_accvgpr_mov_b32 a194, a198
    v_accvgpr_mov_b32 a195, a199
    v_accvgpr_mov_b32 a240, a244
    v_accvgpr_mov_b32 a241, a245
    v_accvgpr_mov_b32 a242, a246
    v_accvgpr_mov_b32 a243, a247
    v_mov_b32 v40, v44
    v_mov_b32 v41, v45
    v_mov_b32 v42, v46
    v_mov_b32 v43, v47
    v_mov_b32 v88, v92
    v_mov_b32 v89, v93
    v_mov_b32 v90, v94
    v_mov_b32 v91, v95
.Lbf16_384x256x64.gathered.1:
    s_cmp_eq_u32 s1, 2
    s_cbranch_scc0 .Lbf16_384x256x64.gathered.2
    v_accvgpr_mov_b32 a0, a8
    v_accvgpr_mov_b32 a1, a9
    v_accvgpr_mov_b32 a2, a10
    v_accvgpr_mov_b32 a3, a11
    v_accvgpr_mov_b32 a48, a56
    v_accvgpr_mov_b32 a49, a57
    v_accvgpr_mov_b32 a50, a58
    v_accvgpr_mov_b32 a51, a59
    v_accvgpr_mov_b32 a96, a104
    v_accvgpr_mov_b32 a97, a105
    v_accvgpr_mov_b32 a98, a106
    v_accvgpr_mov_b32 a99, a107
    v_accvgpr_mov_b32 a144, a152
    v_accvgpr_mov_b32 a145, a153
    v_accvgpr_mov_b32 a146, a154
    v_accvgpr_mov_b32 a147, a155
    v_accvgpr_mov_b32 a192, a200
    v_accvgpr_mov_b32 a193, a201
    v_accvgpr_mov_b32 a194, a202
    v_accvgpr_mov_b32 a195, a203
    v_accvgpr_mov_b32 a240, a248
    v_accvgpr_mov_b32 a241, a249
    v_accvgpr_mov_b32 a242, a250
    v_accvgpr_mov_b32 a243, a251
    v_mov_b32 v40, v48
    v_mov_b32 v41, v49
    v_mov_b32 v42, v50
    v_mov_b32 v43, v51
    v_mov_b32 v88, v96
    v_mov_b32 v89, v97
    v_mov_b32 v90, v98
    v_mov_b32 v91, v99
.Lbf16_384x256x64.gathered.2:
    s_cmp_eq_u32 s1, 3
    s_cbranch_scc0 .Lbf16_384x256x64.gathered.3
    v_accvgpr_mov_b32 a0, a12
    v_accvgpr_mov_b32 a1, a13
    v_accvgpr_mov_b32 a2, a14
    v_accvgpr_mov_b32 a3, a15
    v_accvgpr_mov_b32 a48, a60
    v_accvgpr_mov_b32 a49, a61
    v_accvgpr_mov_b32 a50, a62
    v_accvgpr_mov_b32 a51, a63
    v_accvgpr_mov_b32 a96, a108
    v_accvgpr_mov_b32 a97, a109
    v_accvgpr_mov_b32 a98, a110
    v_accvgpr_mov_b32 a99, a111
    v_accvgpr_mov_b32 a144, a156
    v_accvgpr_mov_b32 a145, a157
    v_accvgpr_mov_b32 a146, a158
    v_accvgpr_mov_b32 a147, a159
    v_accvgpr_mov_b32 a192, a204
    v_accvgpr_mov_b32 a193, a205
    v_accvgpr_mov_b32 a194, a206
    v_accvgpr_mov_b32 a195, a207
    v_accvgpr_mov_b32 a240, a252
    v_accvgpr_mov_b32 a241, a253
    v_accvgpr_mov_b32 a242, a254
    v_accvgpr_mov_b32 a243, a255
    v_mov_b32 v40, v52
    v_mov_b32 v41, v53
    v_mov_b32 v42, v54
    v_mov_b32 v43, v55
    v_mov_b32 v88, v100
    v_mov_b32 v89, v101
    v_mov_b32 v90, v102
    v_mov_b32 v91, v103
.Lbf16_384x256x64.gathered.3:
    s_cmp_eq_u32 s1, 4
    s_cbranch_scc0 .Lbf16_384x256x64.gathered.4
    v_accvgpr_mov_b32 a0, a16
    v_accvgpr_mov_b32 a1, a17
    v_accvgpr_mov_b32 a2, a18
    v_accvgpr_mov_b32 a3, a19
    v_accvgpr_mov_b32 a48, a64
    v_accvgpr_mov_b32 a49, a65
    v_accvgpr_mov_b32 a50, a66
    v_accvgpr_mov_b32 a51, a67
    v_accvgpr_mov_b32 a96, a112
    v_accvgpr_mov_b32 a97, a113
    v_accvgpr_mov_b32 a98, a114
    v_accvgpr_mov_b32 a99, a115
    v_accvgpr_mov_b32 a144, a160
    v_accvgpr_mov_b32 a145, a161
    v_accvgpr_mov_b32 a146, a162
    v_accvgpr_mov_b32 a147, a163
    v_accvgpr_mov_b32 a192, a208
    v_accvgpr_mov_b32 a193, a209
    v_accvgpr_mov_b32 a194, a210
    v_accvgpr_mov_b32 a195, a211
    v_accvgpr_write_b32 a240, v8
    v_accvgpr_write_b32 a241, v9
    v_accvgpr_write_b32 a242, v10
    v_accvgpr_write_b32 a243, v11
    v_mov_b32 v40, v56
    v_mov_b32 v41, v57
    v_mov_b32 v42, v58
    v_mov_b32 v43, v59
    v_mov_b32 v88, v104
    v_mov_b32 v89, v105
    v_mov_b32 v90, v106
    v_mov_b32 v91, v107
.Lbf16_384x256x64.gathered.4:
    s_cmp_eq_u32 s1, 5
    s_cbranch_scc0 .Lbf16_384x256x64.gathered.5
    v_accvgpr_mov_b32 a0, a20
    v_accvgpr_mov_b32 a1, a21
    v_accvgpr_mov_b32 a2, a22
    v_accvgpr_mov_b32 a3, a23
    v_accvgpr_mov_b32 a48, a68
    v_accvgpr_mov_b32 a49, a69
    v_accvgpr_mov_b32 a50, a70
    v_accvgpr_mov_b32 a51, a71
    v_accvgpr_mov_b32 a96, a116
    v_accvgpr_mov_b32 a97, a117
    v_accvgpr_mov_b32 a98, a118
    v_accvgpr_mov_b32 a99, a119
    v_accvgpr_mov_b32 a144, a164
    v_accvgpr_mov_b32 a145, a165
    v_accvgpr_mov_b32 a146, a166
    v_accvgpr_mov_b32 a147, a167
    v_accvgpr_mov_b32 a192, a212
    v_accvgpr_mov_b32 a193, a213
    v_accvgpr_mov_b32 a194, a214
    v_accvgpr_mov_b32 a195, a215
    v_accvgpr_write_b32 a240, v12
    v_accvgpr_write_b32 a241, v13
    v_accvgpr_write_b32 a242, v14
    v_accvgpr_write_b32 a243, v15
    v_mov_b32 v40, v60
    v_mov_b32 v41, v61
    v_mov_b32 v42, v62
    v_mov_b32 v43, v63
    v_mov_b32 v88, v108
    v_mov_b32 v89, v109
    v_mov_b32 v90, v110
    v_mov_b32 v91, v111
.Lbf16_384x256x64.gathered.5:
    s_cmp_eq_u32 s1, 6
    s_cbranch_scc0 .Lbf16_384x256x64.gathered.6
    v_accvgpr_mov_b32 a0, a24
    v_accvgpr_mov_b32 a1, a25
    v_accvgpr_mov_b32 a2, a26
    v_accvgpr_mov_b32 a3, a27
    v_accvgpr_mov_b32 a48, a72
    v_accvgpr_mov_b32 a49, a73
    v_accvgpr_mov_b32 a50, a74
    v_accvgpr_mov_b32 a51, a75
    v_accvgpr_mov_b32 a96, a120
    v_accvgpr_mov_b32 a97, a121
    v_accvgpr_mov_b32 a98, a122
    v_accvgpr_mov_b32 a99, a123
    v_accvgpr_mov_b32 a144, a168
    v_accvgpr_mov_b32 a145, a169
    v_accvgpr_mov_b32 a146, a170
    v_accvgpr_mov_b32 a147, a171
    v_accvgpr_mov_b32 a192, a216
    v_accvgpr_mov_b32 a193, a217
    v_accvgpr_mov_b32 a194, a218
    v_accvgpr_mov_b32 a195, a219
    v_accvgpr_write_b32 a240, v16
    v_accvgpr_write_b32 a241, v17
    v_accvgpr_write_b32 a242, v18
    v_accvgpr_write_b32 a243, v19
    v_mov_b32 v40, v64
    v_mov_b32 v41, v65
    v_mov_b32 v42, v66
    v_mov_b32 v43, v67
    v_mov_b32 v88, v112
    v_mov_b32 v89, v113
    v_mov_b32 v90, v114
    v_mov_b32 v91, v115
.Lbf16_384x256x64.gathered.6:
    s_cmp_eq_u32 s1, 7
    s_cbranch_scc0 .Lbf16_384x256x64.gathered.7
    v_accvgpr_mov_b32 a0, a28
    v_accvgpr_mov_b32 a1, a29
    v_accvgpr_mov_b32 a2, a30
    v_accvgpr_mov_b32 a3, a31
    v_accvgpr_mov_b32 a48, a76
    v_accvgpr_mov_b32 a49, a77
    v_accvgpr_mov_b32 a50, a78
    v_accvgpr_mov_b32 a51, a79
    v_accvgpr_mov_b32 a96, a124
    v_accvgpr_mov_b32 a97, a125
    v_accvgpr_mov_b32 a98, a126
    v_accvgpr_mov_b32 a99, a127
    v_accvgpr_mov_b32 a144, a172
    v_accvgpr_mov_b32 a145, a173
    v_accvgpr_mov_b32 a146, a174
    v_accvgpr_mov_b32 a147, a175
    v_accvgpr_mov_b32 a192, a220
    v_accvgpr_mov_b32 a193, a221
    v_accvgpr_mov_b32 a194, a222
    v_accvgpr_mov_b32 a195, a223
    v_accvgpr_write_b32 a240, v20
    v_accvgpr_write_b32 a241, v21
    v_accvgpr_write_b32 a242, v22
    v_accvgpr_write_b32 a243, v23
    v_mov_b32 v40, v68
    v_mov_b32 v41, v69
    v_mov_b32 v42, v70
    v_mov_b32 v43, v71
    v_mov_b32 v88, v116
    v_mov_b32 v89, v117
    v_mov_b32 v90, v118
    v_mov_b32 v91, v119
.Lbf16_384x256x64.gathered.7:
    s_cmp_eq_u32 s1, 8
    s_cbranch_scc0 .Lbf16_384x256x64.gathered.8
    v_accvgpr_mov_b32 a0, a32
    v_accvgpr_mov_b32 a1, a33
    v_accvgpr_mov_b32 a2, a34
    v_accvgpr_mov_b32 a3, a35
    v_accvgpr_mov_b32 a48, a80
    v_accvgpr_mov_b32 a49, a81
    v_accvgpr_mov_b32 a50, a82
    v_accvgpr_mov_b32 a51, a83
    v_accvgpr_mov_b32 a96, a128
    v_accvgpr_mov_b32 a97, a129
    v_accvgpr_mov_b32 a98, a130
    v_accvgpr_mov_b32 a99, a131
    v_accvgpr_mov_b32 a144, a176
    v_accvgpr_mov_b32 a145, a177
    v_accvgpr_mov_b32 a146, a178
    v_accvgpr_mov_b32 a147, a179
    v_accvgpr_mov_b32 a192, a224
    v_accvgpr_mov_b32 a193, a225
    v_accvgpr_mov_b32 a194, a226
    v_accvgpr_mov_b32 a195, a227
    v_accvgpr_write_b32 a240, v24
    v_accvgpr_write_b32 a241, v25
    v_accvgpr_write_b32 a242, v26
    v_accvgpr_write_b32 a243, v27
    v_mov_b32 v40, v72
    v_mov_b32 v41, v73
    v_mov_b32 v42, v74
    v_mov_b32 v43, v75
    v_mov_b32 v88, v120
    v_mov_b32 v89, v121
    v_mov_b32 v90, v122
    v_mov_b32 v91, v123
.Lbf16_384x256x64.gathered.8:
    s_cmp_eq_u32 s1, 9
    s_cbranch_scc0 .Lbf16_384x256x64.gathered.9
    v_accvgpr_mov_b32 a0, a36
    v_accvgpr_mov_b32 a1, a37
    v_accvgpr_mov_b32 a2, a38
    v_accvgpr_mov_b32 a3, a39
    v_accvgpr_mov_b32 a48, a84
    v_accvgpr_mov_b32 a49, a85
    v_accvgpr_mov_b32 a50, a86
    v_accvgpr_mov_b32 a51, a87
    v_accvgpr_mov_b32 a96, a132
    v_accvgpr_mov_b32 a97, a133
    v_accvgpr_mov_b32 a98, a134
    v_accvgpr_mov_b32 a99, a135
    v_accvgpr_mov_b32 a144, a180
    v_accvgpr_mov_b32 a145, a181
    v_accvgpr_mov_b32 a146, a182
    v_accvgpr_mov_b32 a147, a183
    v_accvgpr_mov_b32 a192, a228
    v_accvgpr_mov_b32 a193, a229
    v_accvgpr_mov_b32 a194, a230
    v_accvgpr_mov_b32 a195, a231
    v_accvgpr_write_b32 a240, v28
    v_accvgpr_write_b32 a241, v29
    v_accvgpr_write_b32 a242, v30
    v_accvgpr_write_b32 a243, v31
    v_mov_b32 v40, v76
    v_mov_b32 v41, v77
    v_mov_b32 v42, v78
    v_mov_b32 v43, v79
    v_mov_b32 v88, v124
    v_mov_b32 v89, v125
    v_mov_b32 v90, v126
    v_mov_b32 v91, v127
.Lbf16_384x256x64.gathered.9:
    s_cmp_eq_u32 s1, 10
    s_cbranch_scc0 .Lbf16_384x256x64.gathered.10
    v_accvgpr_mov_b32 a0, a40
    v_accvgpr_mov_b32 a1, a41
    v_accvgpr_mov_b32 a2, a42
    v_accvgpr_mov_b32 a3, a43
    v_accvgpr_mov_b32 a48, a88
    v_accvgpr_mov_b32 a49, a89
    v_accvgpr_mov_b32 a50, a90
    v_accvgpr_mov_b32 a51, a91
    v_accvgpr_mov_b32 a96, a136
    v_accvgpr_mov_b32 a97, a137
    v_accvgpr_mov_b32 a98, a138
    v_accvgpr_mov_b32 a99, a139
    v_accvgpr_mov_b32 a144, a184
    v_accvgpr_mov_b32 a145, a185
    v_accvgpr_mov_b32 a146, a186
    v_accvgpr_mov_b32 a147, a187
    v_accvgpr_mov_b32 a192, a232
    v_accvgpr_mov_b32 a193, a233
    v_accvgpr_mov_b32 a194, a234
    v_accvgpr_mov_b32 a195, a235
    v_accvgpr_write_b32 a240, v32
    v_accvgpr_write_b32 a241, v33
    v_accvgpr_write_b32 a242, v34
    v_accvgpr_write_b32 a243, v35
    v_mov_b32 v40, v80
    v_mov_b32 v41, v81
    v_mov_b32 v42, v82
    v_mov_b32 v43, v83
    v_mov_b32 v88, v128
    v_mov_b32 v89, v129
    v_mov_b32 v90, v130
    v_mov_b32 v91, v131
.Lbf16_384x256x64.gathered.10:
    s_cmp_eq_u32 s1, 11
    s_cbranch_scc0 .Lbf16_384x256x64.gathered.11
    v_accvgpr_mov_b32 a0, a44
    v_accvgpr_mov_b32 a1, a45
    v_accvgpr_mov_b32 a2, a46
    v_accvgpr_mov_b32 a3, a47
    v_accvgpr_mov_b32 a48, a92
    v_accvgpr_mov_b32 a49, a93
    v_accvgpr_mov_b32 a50, a94
    v_accvgpr_mov_b32 a51, a95
    v_accvgpr_mov_b32 a96, a140
    v_accvgpr_mov_b32 a97, a141
    v_accvgpr_mov_b32 a98, a142
    v_accvgpr_mov_b32 a99, a143
    v_accvgpr_mov_b32 a144, a188
    v_accvgpr_mov_b32 a145, a189
    v_accvgpr_mov_b32 a146, a190
    v_accvgpr_mov_b32 a147, a191
    v_accvgpr_mov_b32 a192, a236
    v_accvgpr_mov_b32 a193, a237
    v_accvgpr_mov_b32 a194, a238
    v_accvgpr_mov_b32 a195, a239
    v_accvgpr_write_b32 a240, v36
    v_accvgpr_write_b32 a241, v37
    v_accvgpr_write_b32 a242, v38
    v_accvgpr_write_b32 a243, v39
    v_mov_b32 v40, v84
    v_mov_b32 v41, v85
    v_mov_b32 v42, v86
    v_mov_b32 v43, v87
    v_mov_b32 v88, v132
    v_mov_b32 v89, v133
    v_mov_b32 v90, v134
    v_mov_b32 v91, v135
.Lbf16_384x256x64.gathered.11:
    s_lshl_b32 s1, s29, 1
    s_cbranch_scc1 .Lbf16_384x256x64.remainder_with_c
    v_mbcnt_lo_u32_b32 v136, -1, 0
    v_mbcnt_hi_u32_b32 v136, -1, v136
    v_lshrrev_b32 v136, 4, v136
    v_lshlrev_b32 v136, 2, v136
    s_and_b32 s3, s26, 8
    v_sub_u32 v136, v136, s3
    s_and_b32 s1, s26, -8
    s_sub_u32 s3, s26, s1
    s_add_u32 s1, s1, s2
    v_mov_b32 v137, -4096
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
    v_mbcnt_lo_u32_b32 v138, -1, 0
    v_mbcnt_hi_u32_b32 v138, -1, v138
    v_and_b32 v138, 15, v138
    v_mul_lo_u32 v138, v138, s31
    v_lshl_add_u32 v138, v136, 1, v138
    v_add_u32 v139, 0, v136
    v_cmp_gt_u32 vcc, s3, v139
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a0
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen
    v_add_u32 v139, 1, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a1
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:2
    v_add_u32 v139, 2, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v0, a2
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen offset:4
    v_add_u32 v139, 3, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a3
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:6
    v_add_u32 v139, 0, v136
    v_cmp_gt_u32 vcc, s3, v139
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a48
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen
    v_add_u32 v139, 1, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a49
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:2
    v_add_u32 v139, 2, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v0, a50
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen offset:4
    v_add_u32 v139, 3, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a51
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:6
    v_add_u32 v139, 0, v136
    v_cmp_gt_u32 vcc, s3, v139
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a96
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen
    v_add_u32 v139, 1, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a97
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:2
    v_add_u32 v139, 2, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v0, a98
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen offset:4
    v_add_u32 v139, 3, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a99
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:6
    v_add_u32 v139, 0, v136
    v_cmp_gt_u32 vcc, s3, v139
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a144
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen
    v_add_u32 v139, 1, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a145
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:2
    v_add_u32 v139, 2, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v0, a146
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen offset:4
    v_add_u32 v139, 3, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a147
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:6
    v_add_u32 v139, 0, v136
    v_cmp_gt_u32 vcc, s3, v139
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 64
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a192
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen
    v_add_u32 v139, 1, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a193
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:2
    v_add_u32 v139, 2, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v0, a194
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen offset:4
    v_add_u32 v139, 3, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a195
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:6
    v_add_u32 v139, 0, v136
    v_cmp_gt_u32 vcc, s3, v139
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 80
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a240
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen
    v_add_u32 v139, 1, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a241
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:2
    v_add_u32 v139, 2, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v0, a242
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen offset:4
    v_add_u32 v139, 3, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_accvgpr_read_b32 v4, a243
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:6
    v_add_u32 v139, 0, v136
    v_cmp_gt_u32 vcc, s3, v139
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 96
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_mul_f32 v0, s28, v40
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen
    v_add_u32 v139, 1, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_mul_f32 v4, s28, v41
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:2
    v_add_u32 v139, 2, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_mul_f32 v0, s28, v42
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen offset:4
    v_add_u32 v139, 3, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_mul_f32 v4, s28, v43
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:6
    v_add_u32 v139, 0, v136
    v_cmp_gt_u32 vcc, s3, v139
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 112
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_mul_f32 v0, s28, v88
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen
    v_add_u32 v139, 1, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_mul_f32 v4, s28, v89
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:2
    v_add_u32 v139, 2, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_mul_f32 v0, s28, v90
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v0, v139, s[4:7], 0 offen offset:4
    v_add_u32 v139, 3, v136
    v_cmp_gt_u32 vcc, s3, v139
    v_mul_f32 v4, s28, v91
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v139, v137, v138, vcc
    buffer_store_short v4, v139, s[4:7], 0 offen offset:6
    s_endpgm
.Lbf16_384x256x64.remainder_with_c:
    v_mbcnt_lo_u32_b32 v136, -1, 0
    v_mbcnt_hi_u32_b32 v136, -1, v136
    v_lshrrev_b32 v136, 4, v136
    v_lshlrev_b32 v136, 2, v136
    s_and_b32 s3, s26, 8
    v_sub_u32 v136, v136, s3
    s_and_b32 s1, s26, -8
    s_sub_u32 s3, s26, s1
    s_add_u32 s1, s1, s2
    v_mov_b32 v137, -4096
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
    v_mbcnt_lo_u32_b32 v138, -1, 0
    v_mbcnt_hi_u32_b32 v138, -1, v138
    v_and_b32 v138, 15, v138
    v_mul_lo_u32 v138, v138, s31
    v_lshl_add_u32 v138, v136, 1, v138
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
    v_mbcnt_lo_u32_b32 v139, -1, 0
    v_mbcnt_hi_u32_b32 v139, -1, v139
    v_and_b32 v139, 15, v139
    v_mul_lo_u32 v139, v139, s30
    v_lshl_add_u32 v139, v136, 1, v139
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_sub_u32 s18, s27, 0
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v141, v140, s[16:19], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v142, v140, s[16:19], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v143, v140, s[16:19], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v144, v140, s[16:19], 0 offen offset:6
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 16
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v145, v140, s[16:19], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v146, v140, s[16:19], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v147, v140, s[16:19], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v148, v140, s[16:19], 0 offen offset:6
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 32
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v149, v140, s[16:19], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v150, v140, s[16:19], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v151, v140, s[16:19], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v152, v140, s[16:19], 0 offen offset:6
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 48
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v153, v140, s[16:19], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v154, v140, s[16:19], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v155, v140, s[16:19], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v156, v140, s[16:19], 0 offen offset:6
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a0
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v140, 16, v141
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 64
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v141, v140, s[16:19], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a1
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(16)
    v_lshlrev_b32 v140, 16, v142
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:2
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v142, v140, s[16:19], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v0, a2
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(17)
    v_lshlrev_b32 v140, 16, v143
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen offset:4
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v143, v140, s[16:19], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a3
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(18)
    v_lshlrev_b32 v140, 16, v144
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:6
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v144, v140, s[16:19], 0 offen offset:6
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a48
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(19)
    v_lshlrev_b32 v140, 16, v145
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 80
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v145, v140, s[16:19], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a49
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(20)
    v_lshlrev_b32 v140, 16, v146
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:2
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v146, v140, s[16:19], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v0, a50
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(21)
    v_lshlrev_b32 v140, 16, v147
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen offset:4
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v147, v140, s[16:19], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a51
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(22)
    v_lshlrev_b32 v140, 16, v148
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:6
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v148, v140, s[16:19], 0 offen offset:6
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a96
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(23)
    v_lshlrev_b32 v140, 16, v149
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 96
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v149, v140, s[16:19], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a97
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(24)
    v_lshlrev_b32 v140, 16, v150
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:2
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v150, v140, s[16:19], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v0, a98
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(25)
    v_lshlrev_b32 v140, 16, v151
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen offset:4
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v151, v140, s[16:19], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a99
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(26)
    v_lshlrev_b32 v140, 16, v152
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:6
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v152, v140, s[16:19], 0 offen offset:6
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a144
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(27)
    v_lshlrev_b32 v140, 16, v153
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 112
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v153, v140, s[16:19], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a145
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(28)
    v_lshlrev_b32 v140, 16, v154
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:2
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v154, v140, s[16:19], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v0, a146
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(29)
    v_lshlrev_b32 v140, 16, v155
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen offset:4
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v155, v140, s[16:19], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a147
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v140, 16, v156
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:6
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_nop 1
    v_cndmask_b32 v140, v137, v139, vcc
    buffer_load_ushort v156, v140, s[16:19], 0 offen offset:6
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 64
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a192
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v140, 16, v141
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a193
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(29)
    v_lshlrev_b32 v140, 16, v142
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v0, a194
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(28)
    v_lshlrev_b32 v140, 16, v143
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a195
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(27)
    v_lshlrev_b32 v140, 16, v144
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:6
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 80
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a240
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(26)
    v_lshlrev_b32 v140, 16, v145
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a241
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(25)
    v_lshlrev_b32 v140, 16, v146
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v0, a242
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(24)
    v_lshlrev_b32 v140, 16, v147
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_accvgpr_read_b32 v4, a243
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(23)
    v_lshlrev_b32 v140, 16, v148
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:6
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 96
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_mul_f32 v0, s28, v40
    s_waitcnt vmcnt(22)
    v_lshlrev_b32 v140, 16, v149
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_mul_f32 v4, s28, v41
    s_waitcnt vmcnt(21)
    v_lshlrev_b32 v140, 16, v150
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_mul_f32 v0, s28, v42
    s_waitcnt vmcnt(20)
    v_lshlrev_b32 v140, 16, v151
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_mul_f32 v4, s28, v43
    s_waitcnt vmcnt(19)
    v_lshlrev_b32 v140, 16, v152
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:6
    v_add_u32 v140, 0, v136
    v_cmp_gt_u32 vcc, s3, v140
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 112
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_mul_f32 v0, s28, v88
    s_waitcnt vmcnt(18)
    v_lshlrev_b32 v140, 16, v153
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen
    v_add_u32 v140, 1, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_mul_f32 v4, s28, v89
    s_waitcnt vmcnt(17)
    v_lshlrev_b32 v140, 16, v154
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:2
    v_add_u32 v140, 2, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_mul_f32 v0, s28, v90
    s_waitcnt vmcnt(16)
    v_lshlrev_b32 v140, 16, v155
    v_fmac_f32 v0, s29, v140
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v0, v140, s[4:7], 0 offen offset:4
    v_add_u32 v140, 3, v136
    v_cmp_gt_u32 vcc, s3, v140
    v_mul_f32 v4, s28, v91
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v140, 16, v156
    v_fmac_f32 v4, s29, v140
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v140, v137, v138, vcc
    buffer_store_short v4, v140, s[4:7], 0 offen offset:6
.Lbf16_384x256x64.done:
    s_endpgm
.size bf16_384x256x64, . - bf16_384x256x64
.p2alignl 6, 0xbf800000
.fill 256, 4, 0xbf800000

.rodata
.p2align 6
.amdhsa_kernel bf16_384x256x64
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_system_sgpr_workgroup_id_x 1
    .amdhsa_kernarg_size 144
    .amdhsa_group_segment_fixed_size 163840
    .amdhsa_next_free_vgpr 504
    .amdhsa_accum_offset 248
    .amdhsa_next_free_sgpr 59
    .amdhsa_float_denorm_mode_32 3
    .amdhsa_float_denorm_mode_16_64 3
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx950
amdhsa.kernels:
  - .name: !str bf16_384x256x64
    .symbol: !str bf16_384x256x64.kd
    .kernarg_segment_size: 144
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 163840
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 65
    .vgpr_count: 504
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
...
.end_amdgpu_metadata
