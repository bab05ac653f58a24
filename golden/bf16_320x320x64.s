.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
.amdhsa_code_object_version 5

.text
.globl bf16_320x320x64
.protected bf16_320x320x64
.type bf16_320x320x64,@function
.p2align 8
bf16_320x320x64:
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
    v_and_b32 v152, 63, v0
    s_mul_i32 s41, s3, 0x5000                                            ; LDS addresses of A
    s_min_u32 s42, s40, 1
    s_mul_i32 s42, s42, 1024
    s_add_u32 s42, s42, s41
    s_add_u32 s43, s42, 0x14000
    s_xor_b32 s43, s43, s42
    v_bfe_u32 v154, v152, 0, 4
    v_bfe_u32 v156, v152, 4, 2
    v_lshl_add_u32 v155, v156, 4, 0
    v_lshl_add_u32 v153, v154, 7, v155
    v_lshrrev_b32 v154, 3, v153
    v_and_b32 v154, 96, v154
    v_xor_b32 v153, v153, v154
    s_add_u32 s44, s41, 0x14000
    s_xor_b32 s44, s44, s41
    v_add_u32 v1, s41, v153
    v_xor_b32 v2, 64, v153
    v_add_u32 v2, s41, v2
    s_mul_i32 s41, s40, 0x5000                                           ; LDS addresses of B
    s_add_u32 s41, s41, 0xa000
    s_min_u32 s45, s3, 1
    s_mul_i32 s45, s45, 1024
    s_add_u32 s45, s45, s41
    s_add_u32 s46, s45, 0x14000
    s_xor_b32 s46, s46, s45
    s_add_u32 s47, s41, 0x14000
    s_xor_b32 s47, s47, s41
    v_add_u32 v4, s41, v153
    v_xor_b32 v5, 64, v153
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
    s_mul_i32 s2, s2, 160
    s_mul_i32 s12, s12, 2
    s_add_u32 s12, s12, s40
    s_mul_i32 s12, s12, 160
    s_lshl_b32 s13, s28, 1                                               ; with alpha = 0, A and B are not read: K becomes 0
    s_cselect_b32 s23, s23, 0
    s_lshr_b32 s1, s23, 6
    s_mul_i32 s13, s1, 64
    s_sub_u32 s23, s23, s13
    s_sub_u32 s1, s1, 3
    s_sub_u32 s13, s26, 1                                                ; the descriptor of A
    s_min_u32 s14, s2, s13
    s_sub_u32 s13, s13, s14
    s_min_u32 s13, s13, 159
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
    s_min_u32 s4, s4, 159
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
    v_lshl_add_u32 v154, s5, 6, v152
    v_lshlrev_b32 v154, 4, v154
    v_lshrrev_b32 v153, 3, v154
    v_and_b32 v153, 96, v153
    v_xor_b32 v154, v154, v153
    v_lshrrev_b32 v153, 7, v154
    v_and_b32 v154, 127, v154
    v_mul_lo_u32 v0, v153, s24
    v_add_u32 v0, v0, v154
    s_mul_i32 s5, s24, 16
    s_mul_i32 s6, s24, 32
    s_mul_i32 s7, s24, 48
    s_mul_i32 s8, s24, 64
    s_mul_i32 s9, s24, 80
    s_mul_i32 s10, s24, 96
    s_mul_i32 s11, s24, 112
    s_mul_i32 s14, s24, 128
    s_mul_i32 s15, s24, 144
    s_min_u32 s20, s3, 1
    v_lshl_add_u32 v154, s20, 6, v152
    v_lshlrev_b32 v154, 4, v154
    v_lshrrev_b32 v153, 3, v154
    v_and_b32 v153, 96, v153
    v_xor_b32 v154, v154, v153
    v_lshrrev_b32 v153, 7, v154
    v_and_b32 v154, 127, v154
    v_mul_lo_u32 v3, v153, s25
    v_add_u32 v3, v3, v154
    s_mul_i32 s20, s25, 16
    s_mul_i32 s21, s25, 32
    s_mul_i32 s22, s25, 48
    s_mul_i32 s41, s25, 64
    s_mul_i32 s52, s25, 80
    s_mul_i32 s53, s25, 96
    s_mul_i32 s54, s25, 112
    s_mul_i32 s55, s25, 128
    s_mul_i32 s56, s25, 144
.Lbf16_320x320x64.preloop:
    s_cmp_gt_i32 s1, -3                                                  ; Skip to preloop.1 if left > 0
    s_cbranch_scc1 .Lbf16_320x320x64.preloop.1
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
    v_accvgpr_write_b32 a40, 0                                           ; Zero m=0 n=1
    v_accvgpr_write_b32 a41, 0
    v_accvgpr_write_b32 a42, 0
    v_accvgpr_write_b32 a43, 0
    v_accvgpr_write_b32 a44, 0                                           ; Zero m=1 n=1
    v_accvgpr_write_b32 a45, 0
    v_accvgpr_write_b32 a46, 0
    v_accvgpr_write_b32 a47, 0
    v_accvgpr_write_b32 a48, 0                                           ; Zero m=2 n=1
    v_accvgpr_write_b32 a49, 0
    v_accvgpr_write_b32 a50, 0
    v_accvgpr_write_b32 a51, 0
    v_accvgpr_write_b32 a52, 0                                           ; Zero m=3 n=1
    v_accvgpr_write_b32 a53, 0
    v_accvgpr_write_b32 a54, 0
    v_accvgpr_write_b32 a55, 0
    v_accvgpr_write_b32 a56, 0                                           ; Zero m=4 n=1
    v_accvgpr_write_b32 a57, 0
    v_accvgpr_write_b32 a58, 0
    v_accvgpr_write_b32 a59, 0
    v_accvgpr_write_b32 a60, 0                                           ; Zero m=5 n=1
    v_accvgpr_write_b32 a61, 0
    v_accvgpr_write_b32 a62, 0
    v_accvgpr_write_b32 a63, 0
    v_accvgpr_write_b32 a64, 0                                           ; Zero m=6 n=1
    v_accvgpr_write_b32 a65, 0
    v_accvgpr_write_b32 a66, 0
    v_accvgpr_write_b32 a67, 0
    v_accvgpr_write_b32 a68, 0                                           ; Zero m=7 n=1
    v_accvgpr_write_b32 a69, 0
    v_accvgpr_write_b32 a70, 0
    v_accvgpr_write_b32 a71, 0
    v_accvgpr_write_b32 a72, 0                                           ; Zero m=8 n=1
    v_accvgpr_write_b32 a73, 0
    v_accvgpr_write_b32 a74, 0
    v_accvgpr_write_b32 a75, 0
    v_accvgpr_write_b32 a76, 0                                           ; Zero m=9 n=1
    v_accvgpr_write_b32 a77, 0
    v_accvgpr_write_b32 a78, 0
    v_accvgpr_write_b32 a79, 0
    v_accvgpr_write_b32 a80, 0                                           ; Zero m=0 n=2
    v_accvgpr_write_b32 a81, 0
    v_accvgpr_write_b32 a82, 0
    v_accvgpr_write_b32 a83, 0
    v_accvgpr_write_b32 a84, 0                                           ; Zero m=1 n=2
    v_accvgpr_write_b32 a85, 0
    v_accvgpr_write_b32 a86, 0
    v_accvgpr_write_b32 a87, 0
    v_accvgpr_write_b32 a88, 0                                           ; Zero m=2 n=2
    v_accvgpr_write_b32 a89, 0
    v_accvgpr_write_b32 a90, 0
    v_accvgpr_write_b32 a91, 0
    v_accvgpr_write_b32 a92, 0                                           ; Zero m=3 n=2
    v_accvgpr_write_b32 a93, 0
    v_accvgpr_write_b32 a94, 0
    v_accvgpr_write_b32 a95, 0
    v_accvgpr_write_b32 a96, 0                                           ; Zero m=4 n=2
    v_accvgpr_write_b32 a97, 0
    v_accvgpr_write_b32 a98, 0
    v_accvgpr_write_b32 a99, 0
    v_accvgpr_write_b32 a100, 0                                          ; Zero m=5 n=2
    v_accvgpr_write_b32 a101, 0
    v_accvgpr_write_b32 a102, 0
    v_accvgpr_write_b32 a103, 0
    v_accvgpr_write_b32 a104, 0                                          ; Zero m=6 n=2
    v_accvgpr_write_b32 a105, 0
    v_accvgpr_write_b32 a106, 0
    v_accvgpr_write_b32 a107, 0
    v_accvgpr_write_b32 a108, 0                                          ; Zero m=7 n=2
    v_accvgpr_write_b32 a109, 0
    v_accvgpr_write_b32 a110, 0
    v_accvgpr_write_b32 a111, 0
    v_accvgpr_write_b32 a112, 0                                          ; Zero m=8 n=2
    v_accvgpr_write_b32 a113, 0
    v_accvgpr_write_b32 a114, 0
    v_accvgpr_write_b32 a115, 0
    v_accvgpr_write_b32 a116, 0                                          ; Zero m=9 n=2
    v_accvgpr_write_b32 a117, 0
    v_accvgpr_write_b32 a118, 0
    v_accvgpr_write_b32 a119, 0
    v_accvgpr_write_b32 a120, 0                                          ; Zero m=0 n=3
    v_accvgpr_write_b32 a121, 0
    v_accvgpr_write_b32 a122, 0
    v_accvgpr_write_b32 a123, 0
    v_accvgpr_write_b32 a124, 0                                          ; Zero m=1 n=3
    v_accvgpr_write_b32 a125, 0
    v_accvgpr_write_b32 a126, 0
    v_accvgpr_write_b32 a127, 0
    v_accvgpr_write_b32 a128, 0                                          ; Zero m=2 n=3
    v_accvgpr_write_b32 a129, 0
    v_accvgpr_write_b32 a130, 0
    v_accvgpr_write_b32 a131, 0
    v_accvgpr_write_b32 a132, 0                                          ; Zero m=3 n=3
    v_accvgpr_write_b32 a133, 0
    v_accvgpr_write_b32 a134, 0
    v_accvgpr_write_b32 a135, 0
    v_accvgpr_write_b32 a136, 0                                          ; Zero m=4 n=3
    v_accvgpr_write_b32 a137, 0
    v_accvgpr_write_b32 a138, 0
    v_accvgpr_write_b32 a139, 0
    v_accvgpr_write_b32 a140, 0                                          ; Zero m=5 n=3
    v_accvgpr_write_b32 a141, 0
    v_accvgpr_write_b32 a142, 0
    v_accvgpr_write_b32 a143, 0
    v_accvgpr_write_b32 a144, 0                                          ; Zero m=6 n=3
    v_accvgpr_write_b32 a145, 0
    v_accvgpr_write_b32 a146, 0
    v_accvgpr_write_b32 a147, 0
    v_accvgpr_write_b32 a148, 0                                          ; Zero m=7 n=3
    v_accvgpr_write_b32 a149, 0
    v_accvgpr_write_b32 a150, 0
    v_accvgpr_write_b32 a151, 0
    v_accvgpr_write_b32 a152, 0                                          ; Zero m=8 n=3
    v_accvgpr_write_b32 a153, 0
    v_accvgpr_write_b32 a154, 0
    v_accvgpr_write_b32 a155, 0
    v_accvgpr_write_b32 a156, 0                                          ; Zero m=9 n=3
    v_accvgpr_write_b32 a157, 0
    v_accvgpr_write_b32 a158, 0
    v_accvgpr_write_b32 a159, 0
    v_accvgpr_write_b32 a160, 0                                          ; Zero m=0 n=4
    v_accvgpr_write_b32 a161, 0
    v_accvgpr_write_b32 a162, 0
    v_accvgpr_write_b32 a163, 0
    v_accvgpr_write_b32 a164, 0                                          ; Zero m=1 n=4
    v_accvgpr_write_b32 a165, 0
    v_accvgpr_write_b32 a166, 0
    v_accvgpr_write_b32 a167, 0
    v_accvgpr_write_b32 a168, 0                                          ; Zero m=2 n=4
    v_accvgpr_write_b32 a169, 0
    v_accvgpr_write_b32 a170, 0
    v_accvgpr_write_b32 a171, 0
    v_accvgpr_write_b32 a172, 0                                          ; Zero m=3 n=4
    v_accvgpr_write_b32 a173, 0
    v_accvgpr_write_b32 a174, 0
    v_accvgpr_write_b32 a175, 0
    v_accvgpr_write_b32 a176, 0                                          ; Zero m=4 n=4
    v_accvgpr_write_b32 a177, 0
    v_accvgpr_write_b32 a178, 0
    v_accvgpr_write_b32 a179, 0
    v_accvgpr_write_b32 a180, 0                                          ; Zero m=5 n=4
    v_accvgpr_write_b32 a181, 0
    v_accvgpr_write_b32 a182, 0
    v_accvgpr_write_b32 a183, 0
    v_accvgpr_write_b32 a184, 0                                          ; Zero m=6 n=4
    v_accvgpr_write_b32 a185, 0
    v_accvgpr_write_b32 a186, 0
    v_accvgpr_write_b32 a187, 0
    v_accvgpr_write_b32 a188, 0                                          ; Zero m=7 n=4
    v_accvgpr_write_b32 a189, 0
    v_accvgpr_write_b32 a190, 0
    v_accvgpr_write_b32 a191, 0
    v_accvgpr_write_b32 a192, 0                                          ; Zero m=8 n=4
    v_accvgpr_write_b32 a193, 0
    v_accvgpr_write_b32 a194, 0
    v_accvgpr_write_b32 a195, 0
    v_accvgpr_write_b32 a196, 0                                          ; Zero m=9 n=4
    v_accvgpr_write_b32 a197, 0
    v_accvgpr_write_b32 a198, 0
    v_accvgpr_write_b32 a199, 0
    v_accvgpr_write_b32 a200, 0                                          ; Zero m=0 n=5
    v_accvgpr_write_b32 a201, 0
    v_accvgpr_write_b32 a202, 0
    v_accvgpr_write_b32 a203, 0
    v_accvgpr_write_b32 a204, 0                                          ; Zero m=1 n=5
    v_accvgpr_write_b32 a205, 0
    v_accvgpr_write_b32 a206, 0
    v_accvgpr_write_b32 a207, 0
    v_accvgpr_write_b32 a208, 0                                          ; Zero m=2 n=5
    v_accvgpr_write_b32 a209, 0
    v_accvgpr_write_b32 a210, 0
    v_accvgpr_write_b32 a211, 0
    v_accvgpr_write_b32 a212, 0                                          ; Zero m=3 n=5
    v_accvgpr_write_b32 a213, 0
    v_accvgpr_write_b32 a214, 0
    v_accvgpr_write_b32 a215, 0
    v_accvgpr_write_b32 a216, 0                                          ; Zero m=4 n=5
    v_accvgpr_write_b32 a217, 0
    v_accvgpr_write_b32 a218, 0
    v_accvgpr_write_b32 a219, 0
    v_accvgpr_write_b32 a220, 0                                          ; Zero m=5 n=5
    v_accvgpr_write_b32 a221, 0
    v_accvgpr_write_b32 a222, 0
    v_accvgpr_write_b32 a223, 0
    v_accvgpr_write_b32 a224, 0                                          ; Zero m=6 n=5
    v_accvgpr_write_b32 a225, 0
    v_accvgpr_write_b32 a226, 0
    v_accvgpr_write_b32 a227, 0
    v_accvgpr_write_b32 a228, 0                                          ; Zero m=7 n=5
    v_accvgpr_write_b32 a229, 0
    v_accvgpr_write_b32 a230, 0
    v_accvgpr_write_b32 a231, 0
    v_accvgpr_write_b32 a232, 0                                          ; Zero m=8 n=5
    v_accvgpr_write_b32 a233, 0
    v_accvgpr_write_b32 a234, 0
    v_accvgpr_write_b32 a235, 0
    v_accvgpr_write_b32 a236, 0                                          ; Zero m=9 n=5
    v_accvgpr_write_b32 a237, 0
    v_accvgpr_write_b32 a238, 0
    v_accvgpr_write_b32 a239, 0
    v_accvgpr_write_b32 a240, 0                                          ; Zero m=0 n=6
    v_accvgpr_write_b32 a241, 0
    v_accvgpr_write_b32 a242, 0
    v_accvgpr_write_b32 a243, 0
    v_accvgpr_write_b32 a244, 0                                          ; Zero m=1 n=6
    v_accvgpr_write_b32 a245, 0
    v_accvgpr_write_b32 a246, 0
    v_accvgpr_write_b32 a247, 0
    v_accvgpr_write_b32 a248, 0                                          ; Zero m=2 n=6
    v_accvgpr_write_b32 a249, 0
    v_accvgpr_write_b32 a250, 0
    v_accvgpr_write_b32 a251, 0
    v_accvgpr_write_b32 a252, 0                                          ; Zero m=3 n=6
    v_accvgpr_write_b32 a253, 0
    v_accvgpr_write_b32 a254, 0
    v_accvgpr_write_b32 a255, 0
    v_mov_b32 v8, 0                                                      ; Zero m=4 n=6
    v_mov_b32 v9, 0
    v_mov_b32 v10, 0
    v_mov_b32 v11, 0
    v_mov_b32 v12, 0                                                     ; Zero m=5 n=6
    v_mov_b32 v13, 0
    v_mov_b32 v14, 0
    v_mov_b32 v15, 0
    v_mov_b32 v16, 0                                                     ; Zero m=6 n=6
    v_mov_b32 v17, 0
    v_mov_b32 v18, 0
    v_mov_b32 v19, 0
    v_mov_b32 v20, 0                                                     ; Zero m=7 n=6
    v_mov_b32 v21, 0
    v_mov_b32 v22, 0
    v_mov_b32 v23, 0
    v_mov_b32 v24, 0                                                     ; Zero m=8 n=6
    v_mov_b32 v25, 0
    v_mov_b32 v26, 0
    v_mov_b32 v27, 0
    v_mov_b32 v28, 0                                                     ; Zero m=9 n=6
    v_mov_b32 v29, 0
    v_mov_b32 v30, 0
    v_mov_b32 v31, 0
    v_mov_b32 v32, 0                                                     ; Zero m=0 n=7
    v_mov_b32 v33, 0
    v_mov_b32 v34, 0
    v_mov_b32 v35, 0
    v_mov_b32 v36, 0                                                     ; Zero m=1 n=7
    v_mov_b32 v37, 0
    v_mov_b32 v38, 0
    v_mov_b32 v39, 0
    v_mov_b32 v40, 0                                                     ; Zero m=2 n=7
    v_mov_b32 v41, 0
    v_mov_b32 v42, 0
    v_mov_b32 v43, 0
    v_mov_b32 v44, 0                                                     ; Zero m=3 n=7
    v_mov_b32 v45, 0
    v_mov_b32 v46, 0
    v_mov_b32 v47, 0
    v_mov_b32 v48, 0                                                     ; Zero m=4 n=7
    v_mov_b32 v49, 0
    v_mov_b32 v50, 0
    v_mov_b32 v51, 0
    v_mov_b32 v52, 0                                                     ; Zero m=5 n=7
    v_mov_b32 v53, 0
    v_mov_b32 v54, 0
    v_mov_b32 v55, 0
    v_mov_b32 v56, 0                                                     ; Zero m=6 n=7
    v_mov_b32 v57, 0
    v_mov_b32 v58, 0
    v_mov_b32 v59, 0
    v_mov_b32 v60, 0                                                     ; Zero m=7 n=7
    v_mov_b32 v61, 0
    v_mov_b32 v62, 0
    v_mov_b32 v63, 0
    v_mov_b32 v64, 0                                                     ; Zero m=8 n=7
    v_mov_b32 v65, 0
    v_mov_b32 v66, 0
    v_mov_b32 v67, 0
    v_mov_b32 v68, 0                                                     ; Zero m=9 n=7
    v_mov_b32 v69, 0
    v_mov_b32 v70, 0
    v_mov_b32 v71, 0
    v_mov_b32 v72, 0                                                     ; Zero m=0 n=8
    v_mov_b32 v73, 0
    v_mov_b32 v74, 0
    v_mov_b32 v75, 0
    v_mov_b32 v76, 0                                                     ; Zero m=1 n=8
    v_mov_b32 v77, 0
    v_mov_b32 v78, 0
    v_mov_b32 v79, 0
    v_mov_b32 v80, 0                                                     ; Zero m=2 n=8
    v_mov_b32 v81, 0
    v_mov_b32 v82, 0
    v_mov_b32 v83, 0
    v_mov_b32 v84, 0                                                     ; Zero m=3 n=8
    v_mov_b32 v85, 0
    v_mov_b32 v86, 0
    v_mov_b32 v87, 0
    v_mov_b32 v88, 0                                                     ; Zero m=4 n=8
    v_mov_b32 v89, 0
    v_mov_b32 v90, 0
    v_mov_b32 v91, 0
    v_mov_b32 v92, 0                                                     ; Zero m=5 n=8
    v_mov_b32 v93, 0
    v_mov_b32 v94, 0
    v_mov_b32 v95, 0
    v_mov_b32 v96, 0                                                     ; Zero m=6 n=8
    v_mov_b32 v97, 0
    v_mov_b32 v98, 0
    v_mov_b32 v99, 0
    v_mov_b32 v100, 0                                                    ; Zero m=7 n=8
    v_mov_b32 v101, 0
    v_mov_b32 v102, 0
    v_mov_b32 v103, 0
    v_mov_b32 v104, 0                                                    ; Zero m=8 n=8
    v_mov_b32 v105, 0
    v_mov_b32 v106, 0
    v_mov_b32 v107, 0
    v_mov_b32 v108, 0                                                    ; Zero m=9 n=8
    v_mov_b32 v109, 0
    v_mov_b32 v110, 0
    v_mov_b32 v111, 0
    v_mov_b32 v112, 0                                                    ; Zero m=0 n=9
    v_mov_b32 v113, 0
    v_mov_b32 v114, 0
    v_mov_b32 v115, 0
    v_mov_b32 v116, 0                                                    ; Zero m=1 n=9
    v_mov_b32 v117, 0
    v_mov_b32 v118, 0
    v_mov_b32 v119, 0
    v_mov_b32 v120, 0                                                    ; Zero m=2 n=9
    v_mov_b32 v121, 0
    v_mov_b32 v122, 0
    v_mov_b32 v123, 0
    v_mov_b32 v124, 0                                                    ; Zero m=3 n=9
    v_mov_b32 v125, 0
    v_mov_b32 v126, 0
    v_mov_b32 v127, 0
    v_mov_b32 v128, 0                                                    ; Zero m=4 n=9
    v_mov_b32 v129, 0
    v_mov_b32 v130, 0
    v_mov_b32 v131, 0
    v_mov_b32 v132, 0                                                    ; Zero m=5 n=9
    v_mov_b32 v133, 0
    v_mov_b32 v134, 0
    v_mov_b32 v135, 0
    v_mov_b32 v136, 0                                                    ; Zero m=6 n=9
    v_mov_b32 v137, 0
    v_mov_b32 v138, 0
    v_mov_b32 v139, 0
    v_mov_b32 v140, 0                                                    ; Zero m=7 n=9
    v_mov_b32 v141, 0
    v_mov_b32 v142, 0
    v_mov_b32 v143, 0
    v_mov_b32 v144, 0                                                    ; Zero m=8 n=9
    v_mov_b32 v145, 0
    v_mov_b32 v146, 0
    v_mov_b32 v147, 0
    v_mov_b32 v148, 0                                                    ; Zero m=9 n=9
    v_mov_b32 v149, 0
    v_mov_b32 v150, 0
    v_mov_b32 v151, 0
    s_branch .Lbf16_320x320x64.tail                                      ; Skip to tail
.Lbf16_320x320x64.preloop.1:
    s_add_u32 m0, s45, 0                                                 ; GRDest b part=0
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], 0 offen lds                        ; GR b part=0 iter=i+0
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+0
    s_add_u32 m0, s42, 2048                                              ; GRDest a part=1
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s5 offen lds                       ; GR a part=1 iter=i+0
    s_add_u32 m0, s45, 2048                                              ; GRDest b part=1
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s20 offen lds                      ; GR b part=1 iter=i+0
    s_add_u32 m0, s45, 4096                                              ; GRDest b part=2
    v_accvgpr_write_b32 a0, 0                                            ; Zero m=0 n=0
    v_accvgpr_write_b32 a1, 0
    v_accvgpr_write_b32 a2, 0
    v_accvgpr_write_b32 a3, 0
    buffer_load_dwordx4 v3, s[48:51], s21 offen lds                      ; GR b part=2 iter=i+0
    s_add_u32 m0, s45, 0x1800                                            ; GRDest b part=3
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
    buffer_load_dwordx4 v3, s[48:51], s22 offen lds                      ; GR b part=3 iter=i+0
    s_add_u32 m0, s45, 0x2000                                            ; GRDest b part=4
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
    buffer_load_dwordx4 v3, s[48:51], s41 offen lds                      ; GR b part=4 iter=i+0
    s_add_u32 m0, s45, 0x2800                                            ; GRDest b part=5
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
    buffer_load_dwordx4 v3, s[48:51], s52 offen lds                      ; GR b part=5 iter=i+0
    s_add_u32 m0, s45, 0x3000                                            ; GRDest b part=6
    v_accvgpr_write_b32 a40, 0                                           ; Zero m=0 n=1
    v_accvgpr_write_b32 a41, 0
    v_accvgpr_write_b32 a42, 0
    v_accvgpr_write_b32 a43, 0
    v_accvgpr_write_b32 a44, 0                                           ; Zero m=1 n=1
    v_accvgpr_write_b32 a45, 0
    v_accvgpr_write_b32 a46, 0
    v_accvgpr_write_b32 a47, 0
    v_accvgpr_write_b32 a48, 0                                           ; Zero m=2 n=1
    v_accvgpr_write_b32 a49, 0
    v_accvgpr_write_b32 a50, 0
    v_accvgpr_write_b32 a51, 0
    buffer_load_dwordx4 v3, s[48:51], s53 offen lds                      ; GR b part=6 iter=i+0
    s_add_u32 m0, s45, 0x3800                                            ; GRDest b part=7
    v_accvgpr_write_b32 a52, 0                                           ; Zero m=3 n=1
    v_accvgpr_write_b32 a53, 0
    v_accvgpr_write_b32 a54, 0
    v_accvgpr_write_b32 a55, 0
    v_accvgpr_write_b32 a56, 0                                           ; Zero m=4 n=1
    v_accvgpr_write_b32 a57, 0
    v_accvgpr_write_b32 a58, 0
    v_accvgpr_write_b32 a59, 0
    v_accvgpr_write_b32 a60, 0                                           ; Zero m=5 n=1
    v_accvgpr_write_b32 a61, 0
    v_accvgpr_write_b32 a62, 0
    v_accvgpr_write_b32 a63, 0
    buffer_load_dwordx4 v3, s[48:51], s54 offen lds                      ; GR b part=7 iter=i+0
    s_add_u32 m0, s45, 0x4000                                            ; GRDest b part=8
    v_accvgpr_write_b32 a64, 0                                           ; Zero m=6 n=1
    v_accvgpr_write_b32 a65, 0
    v_accvgpr_write_b32 a66, 0
    v_accvgpr_write_b32 a67, 0
    v_accvgpr_write_b32 a68, 0                                           ; Zero m=7 n=1
    v_accvgpr_write_b32 a69, 0
    v_accvgpr_write_b32 a70, 0
    v_accvgpr_write_b32 a71, 0
    v_accvgpr_write_b32 a72, 0                                           ; Zero m=8 n=1
    v_accvgpr_write_b32 a73, 0
    v_accvgpr_write_b32 a74, 0
    v_accvgpr_write_b32 a75, 0
    buffer_load_dwordx4 v3, s[48:51], s55 offen lds                      ; GR b part=8 iter=i+0
    s_add_u32 m0, s45, 0x4800                                            ; GRDest b part=9
    s_xor_b32 s45, s45, s46                                              ; GRLDSwap b
    v_accvgpr_write_b32 a76, 0                                           ; Zero m=9 n=1
    v_accvgpr_write_b32 a77, 0
    v_accvgpr_write_b32 a78, 0
    v_accvgpr_write_b32 a79, 0
    v_accvgpr_write_b32 a80, 0                                           ; Zero m=0 n=2
    v_accvgpr_write_b32 a81, 0
    v_accvgpr_write_b32 a82, 0
    v_accvgpr_write_b32 a83, 0
    v_accvgpr_write_b32 a84, 0                                           ; Zero m=1 n=2
    v_accvgpr_write_b32 a85, 0
    v_accvgpr_write_b32 a86, 0
    v_accvgpr_write_b32 a87, 0
    buffer_load_dwordx4 v3, s[48:51], s56 offen lds                      ; GR b part=9 iter=i+0
    s_add_u32 s48, s48, 128                                              ; GRPtrInc b lo
    s_addc_u32 s49, s49, 0                                               ; GRPtrInc b hi
    s_add_u32 m0, s42, 4096                                              ; GRDest a part=2
    v_accvgpr_write_b32 a88, 0                                           ; Zero m=2 n=2
    v_accvgpr_write_b32 a89, 0
    v_accvgpr_write_b32 a90, 0
    v_accvgpr_write_b32 a91, 0
    v_accvgpr_write_b32 a92, 0                                           ; Zero m=3 n=2
    v_accvgpr_write_b32 a93, 0
    v_accvgpr_write_b32 a94, 0
    v_accvgpr_write_b32 a95, 0
    v_accvgpr_write_b32 a96, 0                                           ; Zero m=4 n=2
    v_accvgpr_write_b32 a97, 0
    v_accvgpr_write_b32 a98, 0
    v_accvgpr_write_b32 a99, 0
    buffer_load_dwordx4 v0, s[16:19], s6 offen lds                       ; GR a part=2 iter=i+0
    s_add_u32 m0, s42, 0x1800                                            ; GRDest a part=3
    v_accvgpr_write_b32 a100, 0                                          ; Zero m=5 n=2
    v_accvgpr_write_b32 a101, 0
    v_accvgpr_write_b32 a102, 0
    v_accvgpr_write_b32 a103, 0
    v_accvgpr_write_b32 a104, 0                                          ; Zero m=6 n=2
    v_accvgpr_write_b32 a105, 0
    v_accvgpr_write_b32 a106, 0
    v_accvgpr_write_b32 a107, 0
    v_accvgpr_write_b32 a108, 0                                          ; Zero m=7 n=2
    v_accvgpr_write_b32 a109, 0
    v_accvgpr_write_b32 a110, 0
    v_accvgpr_write_b32 a111, 0
    buffer_load_dwordx4 v0, s[16:19], s7 offen lds                       ; GR a part=3 iter=i+0
    s_add_u32 m0, s42, 0x2000                                            ; GRDest a part=4
    v_accvgpr_write_b32 a112, 0                                          ; Zero m=8 n=2
    v_accvgpr_write_b32 a113, 0
    v_accvgpr_write_b32 a114, 0
    v_accvgpr_write_b32 a115, 0
    v_accvgpr_write_b32 a116, 0                                          ; Zero m=9 n=2
    v_accvgpr_write_b32 a117, 0
    v_accvgpr_write_b32 a118, 0
    v_accvgpr_write_b32 a119, 0
    v_accvgpr_write_b32 a120, 0                                          ; Zero m=0 n=3
    v_accvgpr_write_b32 a121, 0
    v_accvgpr_write_b32 a122, 0
    v_accvgpr_write_b32 a123, 0
    buffer_load_dwordx4 v0, s[16:19], s8 offen lds                       ; GR a part=4 iter=i+0
    s_add_u32 m0, s42, 0x2800                                            ; GRDest a part=5
    v_accvgpr_write_b32 a124, 0                                          ; Zero m=1 n=3
    v_accvgpr_write_b32 a125, 0
    v_accvgpr_write_b32 a126, 0
    v_accvgpr_write_b32 a127, 0
    v_accvgpr_write_b32 a128, 0                                          ; Zero m=2 n=3
    v_accvgpr_write_b32 a129, 0
    v_accvgpr_write_b32 a130, 0
    v_accvgpr_write_b32 a131, 0
    v_accvgpr_write_b32 a132, 0                                          ; Zero m=3 n=3
    v_accvgpr_write_b32 a133, 0
    v_accvgpr_write_b32 a134, 0
    v_accvgpr_write_b32 a135, 0
    buffer_load_dwordx4 v0, s[16:19], s9 offen lds                       ; GR a part=5 iter=i+0
    s_add_u32 m0, s42, 0x3000                                            ; GRDest a part=6
    v_accvgpr_write_b32 a136, 0                                          ; Zero m=4 n=3
    v_accvgpr_write_b32 a137, 0
    v_accvgpr_write_b32 a138, 0
    v_accvgpr_write_b32 a139, 0
    v_accvgpr_write_b32 a140, 0                                          ; Zero m=5 n=3
    v_accvgpr_write_b32 a141, 0
    v_accvgpr_write_b32 a142, 0
    v_accvgpr_write_b32 a143, 0
    v_accvgpr_write_b32 a144, 0                                          ; Zero m=6 n=3
    v_accvgpr_write_b32 a145, 0
    v_accvgpr_write_b32 a146, 0
    v_accvgpr_write_b32 a147, 0
    buffer_load_dwordx4 v0, s[16:19], s10 offen lds                      ; GR a part=6 iter=i+0
    s_add_u32 m0, s42, 0x3800                                            ; GRDest a part=7
    v_accvgpr_write_b32 a148, 0                                          ; Zero m=7 n=3
    v_accvgpr_write_b32 a149, 0
    v_accvgpr_write_b32 a150, 0
    v_accvgpr_write_b32 a151, 0
    v_accvgpr_write_b32 a152, 0                                          ; Zero m=8 n=3
    v_accvgpr_write_b32 a153, 0
    v_accvgpr_write_b32 a154, 0
    v_accvgpr_write_b32 a155, 0
    v_accvgpr_write_b32 a156, 0                                          ; Zero m=9 n=3
    v_accvgpr_write_b32 a157, 0
    v_accvgpr_write_b32 a158, 0
    v_accvgpr_write_b32 a159, 0
    buffer_load_dwordx4 v0, s[16:19], s11 offen lds                      ; GR a part=7 iter=i+0
    s_add_u32 m0, s42, 0x4000                                            ; GRDest a part=8
    v_accvgpr_write_b32 a160, 0                                          ; Zero m=0 n=4
    v_accvgpr_write_b32 a161, 0
    v_accvgpr_write_b32 a162, 0
    v_accvgpr_write_b32 a163, 0
    v_accvgpr_write_b32 a164, 0                                          ; Zero m=1 n=4
    v_accvgpr_write_b32 a165, 0
    v_accvgpr_write_b32 a166, 0
    v_accvgpr_write_b32 a167, 0
    v_accvgpr_write_b32 a168, 0                                          ; Zero m=2 n=4
    v_accvgpr_write_b32 a169, 0
    v_accvgpr_write_b32 a170, 0
    v_accvgpr_write_b32 a171, 0
    buffer_load_dwordx4 v0, s[16:19], s14 offen lds                      ; GR a part=8 iter=i+0
    s_add_u32 m0, s42, 0x4800                                            ; GRDest a part=9
    v_accvgpr_write_b32 a172, 0                                          ; Zero m=3 n=4
    v_accvgpr_write_b32 a173, 0
    v_accvgpr_write_b32 a174, 0
    v_accvgpr_write_b32 a175, 0
    v_accvgpr_write_b32 a176, 0                                          ; Zero m=4 n=4
    v_accvgpr_write_b32 a177, 0
    v_accvgpr_write_b32 a178, 0
    v_accvgpr_write_b32 a179, 0
    v_accvgpr_write_b32 a180, 0                                          ; Zero m=5 n=4
    v_accvgpr_write_b32 a181, 0
    v_accvgpr_write_b32 a182, 0
    v_accvgpr_write_b32 a183, 0
    v_accvgpr_write_b32 a184, 0                                          ; Zero m=6 n=4
    v_accvgpr_write_b32 a185, 0
    v_accvgpr_write_b32 a186, 0
    v_accvgpr_write_b32 a187, 0
    v_accvgpr_write_b32 a188, 0                                          ; Zero m=7 n=4
    v_accvgpr_write_b32 a189, 0
    v_accvgpr_write_b32 a190, 0
    v_accvgpr_write_b32 a191, 0
    v_accvgpr_write_b32 a192, 0                                          ; Zero m=8 n=4
    v_accvgpr_write_b32 a193, 0
    v_accvgpr_write_b32 a194, 0
    v_accvgpr_write_b32 a195, 0
    v_accvgpr_write_b32 a196, 0                                          ; Zero m=9 n=4
    v_accvgpr_write_b32 a197, 0
    v_accvgpr_write_b32 a198, 0
    v_accvgpr_write_b32 a199, 0
    v_accvgpr_write_b32 a200, 0                                          ; Zero m=0 n=5
    v_accvgpr_write_b32 a201, 0
    v_accvgpr_write_b32 a202, 0
    v_accvgpr_write_b32 a203, 0
    v_accvgpr_write_b32 a204, 0                                          ; Zero m=1 n=5
    v_accvgpr_write_b32 a205, 0
    v_accvgpr_write_b32 a206, 0
    v_accvgpr_write_b32 a207, 0
    v_accvgpr_write_b32 a208, 0                                          ; Zero m=2 n=5
    v_accvgpr_write_b32 a209, 0
    v_accvgpr_write_b32 a210, 0
    v_accvgpr_write_b32 a211, 0
    v_accvgpr_write_b32 a212, 0                                          ; Zero m=3 n=5
    v_accvgpr_write_b32 a213, 0
    v_accvgpr_write_b32 a214, 0
    v_accvgpr_write_b32 a215, 0
    v_accvgpr_write_b32 a216, 0                                          ; Zero m=4 n=5
    v_accvgpr_write_b32 a217, 0
    v_accvgpr_write_b32 a218, 0
    v_accvgpr_write_b32 a219, 0
    v_accvgpr_write_b32 a220, 0                                          ; Zero m=5 n=5
    v_accvgpr_write_b32 a221, 0
    v_accvgpr_write_b32 a222, 0
    v_accvgpr_write_b32 a223, 0
    v_accvgpr_write_b32 a224, 0                                          ; Zero m=6 n=5
    v_accvgpr_write_b32 a225, 0
    v_accvgpr_write_b32 a226, 0
    v_accvgpr_write_b32 a227, 0
    v_accvgpr_write_b32 a228, 0                                          ; Zero m=7 n=5
    v_accvgpr_write_b32 a229, 0
    v_accvgpr_write_b32 a230, 0
    v_accvgpr_write_b32 a231, 0
    v_accvgpr_write_b32 a232, 0                                          ; Zero m=8 n=5
    v_accvgpr_write_b32 a233, 0
    v_accvgpr_write_b32 a234, 0
    v_accvgpr_write_b32 a235, 0
    v_accvgpr_write_b32 a236, 0                                          ; Zero m=9 n=5
    v_accvgpr_write_b32 a237, 0
    v_accvgpr_write_b32 a238, 0
    v_accvgpr_write_b32 a239, 0
    v_accvgpr_write_b32 a240, 0                                          ; Zero m=0 n=6
    v_accvgpr_write_b32 a241, 0
    v_accvgpr_write_b32 a242, 0
    v_accvgpr_write_b32 a243, 0
    v_accvgpr_write_b32 a244, 0                                          ; Zero m=1 n=6
    v_accvgpr_write_b32 a245, 0
    v_accvgpr_write_b32 a246, 0
    v_accvgpr_write_b32 a247, 0
    v_accvgpr_write_b32 a248, 0                                          ; Zero m=2 n=6
    v_accvgpr_write_b32 a249, 0
    v_accvgpr_write_b32 a250, 0
    v_accvgpr_write_b32 a251, 0
    v_accvgpr_write_b32 a252, 0                                          ; Zero m=3 n=6
    v_accvgpr_write_b32 a253, 0
    v_accvgpr_write_b32 a254, 0
    v_accvgpr_write_b32 a255, 0
    v_mov_b32 v8, 0                                                      ; Zero m=4 n=6
    v_mov_b32 v9, 0
    v_mov_b32 v10, 0
    v_mov_b32 v11, 0
    v_mov_b32 v12, 0                                                     ; Zero m=5 n=6
    v_mov_b32 v13, 0
    v_mov_b32 v14, 0
    v_mov_b32 v15, 0
    v_mov_b32 v16, 0                                                     ; Zero m=6 n=6
    v_mov_b32 v17, 0
    v_mov_b32 v18, 0
    v_mov_b32 v19, 0
    v_mov_b32 v20, 0                                                     ; Zero m=7 n=6
    v_mov_b32 v21, 0
    v_mov_b32 v22, 0
    v_mov_b32 v23, 0
    v_mov_b32 v24, 0                                                     ; Zero m=8 n=6
    v_mov_b32 v25, 0
    v_mov_b32 v26, 0
    v_mov_b32 v27, 0
    v_mov_b32 v28, 0                                                     ; Zero m=9 n=6
    v_mov_b32 v29, 0
    v_mov_b32 v30, 0
    v_mov_b32 v31, 0
    v_mov_b32 v32, 0                                                     ; Zero m=0 n=7
    v_mov_b32 v33, 0
    v_mov_b32 v34, 0
    v_mov_b32 v35, 0
    v_mov_b32 v36, 0                                                     ; Zero m=1 n=7
    v_mov_b32 v37, 0
    v_mov_b32 v38, 0
    v_mov_b32 v39, 0
    v_mov_b32 v40, 0                                                     ; Zero m=2 n=7
    v_mov_b32 v41, 0
    v_mov_b32 v42, 0
    v_mov_b32 v43, 0
    v_mov_b32 v44, 0                                                     ; Zero m=3 n=7
    v_mov_b32 v45, 0
    v_mov_b32 v46, 0
    v_mov_b32 v47, 0
    v_mov_b32 v48, 0                                                     ; Zero m=4 n=7
    v_mov_b32 v49, 0
    v_mov_b32 v50, 0
    v_mov_b32 v51, 0
    v_mov_b32 v52, 0                                                     ; Zero m=5 n=7
    v_mov_b32 v53, 0
    v_mov_b32 v54, 0
    v_mov_b32 v55, 0
    v_mov_b32 v56, 0                                                     ; Zero m=6 n=7
    v_mov_b32 v57, 0
    v_mov_b32 v58, 0
    v_mov_b32 v59, 0
    v_mov_b32 v60, 0                                                     ; Zero m=7 n=7
    v_mov_b32 v61, 0
    v_mov_b32 v62, 0
    v_mov_b32 v63, 0
    v_mov_b32 v64, 0                                                     ; Zero m=8 n=7
    v_mov_b32 v65, 0
    v_mov_b32 v66, 0
    v_mov_b32 v67, 0
    v_mov_b32 v68, 0                                                     ; Zero m=9 n=7
    v_mov_b32 v69, 0
    v_mov_b32 v70, 0
    v_mov_b32 v71, 0
    v_mov_b32 v72, 0                                                     ; Zero m=0 n=8
    v_mov_b32 v73, 0
    v_mov_b32 v74, 0
    v_mov_b32 v75, 0
    v_mov_b32 v76, 0                                                     ; Zero m=1 n=8
    v_mov_b32 v77, 0
    v_mov_b32 v78, 0
    v_mov_b32 v79, 0
    v_mov_b32 v80, 0                                                     ; Zero m=2 n=8
    v_mov_b32 v81, 0
    v_mov_b32 v82, 0
    v_mov_b32 v83, 0
    v_mov_b32 v84, 0                                                     ; Zero m=3 n=8
    v_mov_b32 v85, 0
    v_mov_b32 v86, 0
    v_mov_b32 v87, 0
    v_mov_b32 v88, 0                                                     ; Zero m=4 n=8
    v_mov_b32 v89, 0
    v_mov_b32 v90, 0
    v_mov_b32 v91, 0
    v_mov_b32 v92, 0                                                     ; Zero m=5 n=8
    v_mov_b32 v93, 0
    v_mov_b32 v94, 0
    v_mov_b32 v95, 0
    v_mov_b32 v96, 0                                                     ; Zero m=6 n=8
    v_mov_b32 v97, 0
    v_mov_b32 v98, 0
    v_mov_b32 v99, 0
    v_mov_b32 v100, 0                                                    ; Zero m=7 n=8
    v_mov_b32 v101, 0
    v_mov_b32 v102, 0
    v_mov_b32 v103, 0
    v_mov_b32 v104, 0                                                    ; Zero m=8 n=8
    v_mov_b32 v105, 0
    v_mov_b32 v106, 0
    v_mov_b32 v107, 0
    v_mov_b32 v108, 0                                                    ; Zero m=9 n=8
    v_mov_b32 v109, 0
    v_mov_b32 v110, 0
    v_mov_b32 v111, 0
    v_mov_b32 v112, 0                                                    ; Zero m=0 n=9
    v_mov_b32 v113, 0
    v_mov_b32 v114, 0
    v_mov_b32 v115, 0
    v_mov_b32 v116, 0                                                    ; Zero m=1 n=9
    v_mov_b32 v117, 0
    v_mov_b32 v118, 0
    v_mov_b32 v119, 0
    v_mov_b32 v120, 0                                                    ; Zero m=2 n=9
    v_mov_b32 v121, 0
    v_mov_b32 v122, 0
    v_mov_b32 v123, 0
    v_mov_b32 v124, 0                                                    ; Zero m=3 n=9
    v_mov_b32 v125, 0
    v_mov_b32 v126, 0
    v_mov_b32 v127, 0
    v_mov_b32 v128, 0                                                    ; Zero m=4 n=9
    v_mov_b32 v129, 0
    v_mov_b32 v130, 0
    v_mov_b32 v131, 0
    v_mov_b32 v132, 0                                                    ; Zero m=5 n=9
    v_mov_b32 v133, 0
    v_mov_b32 v134, 0
    v_mov_b32 v135, 0
    v_mov_b32 v136, 0                                                    ; Zero m=6 n=9
    v_mov_b32 v137, 0
    v_mov_b32 v138, 0
    v_mov_b32 v139, 0
    v_mov_b32 v140, 0                                                    ; Zero m=7 n=9
    v_mov_b32 v141, 0
    v_mov_b32 v142, 0
    v_mov_b32 v143, 0
    v_mov_b32 v144, 0                                                    ; Zero m=8 n=9
    v_mov_b32 v145, 0
    v_mov_b32 v146, 0
    v_mov_b32 v147, 0
    v_mov_b32 v148, 0                                                    ; Zero m=9 n=9
    v_mov_b32 v149, 0
    v_mov_b32 v150, 0
    v_mov_b32 v151, 0
    buffer_load_dwordx4 v0, s[16:19], s15 offen lds                      ; GR a part=9 iter=i+0
    s_xor_b32 s42, s42, s43                                              ; GRLDSwap a
    s_add_u32 s16, s16, 128                                              ; GRPtrInc a lo
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    s_cmp_le_i32 s1, -2                                                  ; Skip to preloop.2 if left <= 1
    s_cbranch_scc1 .Lbf16_320x320x64.preloop.2
    s_add_u32 m0, s45, 0                                                 ; GRDest b part=0
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], 0 offen lds                        ; GR b part=0 iter=i+1
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+1
    s_add_u32 m0, s42, 2048                                              ; GRDest a part=1
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s5 offen lds                       ; GR a part=1 iter=i+1
    s_add_u32 m0, s45, 2048                                              ; GRDest b part=1
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s20 offen lds                      ; GR b part=1 iter=i+1
    s_add_u32 m0, s45, 4096                                              ; GRDest b part=2
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s21 offen lds                      ; GR b part=2 iter=i+1
    s_add_u32 m0, s45, 0x1800                                            ; GRDest b part=3
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s22 offen lds                      ; GR b part=3 iter=i+1
    s_add_u32 m0, s45, 0x2000                                            ; GRDest b part=4
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s41 offen lds                      ; GR b part=4 iter=i+1
    s_add_u32 m0, s45, 0x2800                                            ; GRDest b part=5
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s52 offen lds                      ; GR b part=5 iter=i+1
    s_add_u32 m0, s45, 0x3000                                            ; GRDest b part=6
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s53 offen lds                      ; GR b part=6 iter=i+1
    s_add_u32 m0, s45, 0x3800                                            ; GRDest b part=7
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s54 offen lds                      ; GR b part=7 iter=i+1
    s_add_u32 m0, s45, 0x4000                                            ; GRDest b part=8
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s55 offen lds                      ; GR b part=8 iter=i+1
    s_add_u32 m0, s45, 0x4800                                            ; GRDest b part=9
    s_xor_b32 s45, s45, s46                                              ; GRLDSwap b
    buffer_load_dwordx4 v3, s[48:51], s56 offen lds                      ; GR b part=9 iter=i+1
    s_add_u32 s48, s48, 128                                              ; GRPtrInc b lo
    s_addc_u32 s49, s49, 0                                               ; GRPtrInc b hi
    s_add_u32 m0, s42, 4096                                              ; GRDest a part=2
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], s6 offen lds                       ; GR a part=2 iter=i+1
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
    s_xor_b32 s42, s42, s43                                              ; GRLDSwap a
    buffer_load_dwordx4 v0, s[16:19], s15 offen lds                      ; GR a part=9 iter=i+1
    s_add_u32 s16, s16, 128                                              ; GRPtrInc a lo
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    s_branch .Lbf16_320x320x64.preloop.3                                 ; Skip to preloop.3
.Lbf16_320x320x64.preloop.2:
    s_waitcnt vmcnt(8)                                                   ; Wait vm=8
.Lbf16_320x320x64.preloop.3:
    s_waitcnt vmcnt(28)                                                  ; Wait vm=28
    s_barrier                                                            ; Sync
    ds_read_b128 v[152:155], v4                                          ; LR b tile=0 k=0 iter=i+0 to=v[152:155]
    ds_read_b128 v[164:167], v4 offset:2048                              ; LR b tile=1 k=0 iter=i+0 to=v[164:167]
    ds_read_b128 v[168:171], v4 offset:4096                              ; LR b tile=2 k=0 iter=i+0 to=v[168:171]
    ds_read_b128 v[172:175], v4 offset:6144                              ; LR b tile=3 k=0 iter=i+0 to=v[172:175]
    ds_read_b128 v[176:179], v4 offset:8192                              ; LR b tile=4 k=0 iter=i+0 to=v[176:179]
    ds_read_b128 v[180:183], v4 offset:10240                             ; LR b tile=5 k=0 iter=i+0 to=v[180:183]
    ds_read_b128 v[184:187], v4 offset:12288                             ; LR b tile=6 k=0 iter=i+0 to=v[184:187]
    ds_read_b128 v[188:191], v4 offset:14336                             ; LR b tile=7 k=0 iter=i+0 to=v[188:191]
    ds_read_b128 v[192:195], v4 offset:16384                             ; LR b tile=8 k=0 iter=i+0 to=v[192:195]
    ds_read_b128 v[196:199], v4 offset:18432                             ; LR b tile=9 k=0 iter=i+0 to=v[196:199]
    v_xor_b32 v4, s47, v4                                                ; LRSwap b pointer=0
    ds_read_b128 v[156:159], v1                                          ; LR a tile=0 k=0 iter=i+0 to=v[156:159]
    ds_read_b128 v[160:163], v1 offset:2048                              ; LR a tile=1 k=0 iter=i+0 to=v[160:163]
    ds_read_b128 v[200:203], v5                                          ; LR b tile=0 k=1 iter=i+0 to=v[200:203]
    ds_read_b128 v[204:207], v2                                          ; LR a tile=0 k=1 iter=i+0 to=v[204:207]
    s_cmp_le_i32 s1, -2                                                  ; Skip to nll if left <= 1
    s_cbranch_scc1 .Lbf16_320x320x64.nll
    s_cmp_le_i32 s1, -1                                                  ; Skip to ngll if left <= 2
    s_cbranch_scc1 .Lbf16_320x320x64.ngll
.Lbf16_320x320x64.mainloop:
    s_waitcnt lgkmcnt(2)                                                 ; Wait lds=2
    v_mfma_f32_16x16x32_bf16 a[0:3], v[156:159], v[152:155], a[0:3]      ; MFMA m=0 n=0 k=0 a=v[156:159] b=v[152:155]
    ds_read_b128 v[208:211], v2 offset:2048                              ; LR a tile=1 k=1 iter=i+0 to=v[208:211]
    ds_read_b128 v[212:215], v5 offset:2048                              ; LR b tile=1 k=1 iter=i+0 to=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[4:7], v[160:163], v[152:155], a[4:7]      ; MFMA m=1 n=0 k=0 a=v[160:163] b=v[152:155]
    ds_read_b128 v[216:219], v5 offset:4096                              ; LR b tile=2 k=1 iter=i+0 to=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[156:159], v[164:167], a[40:43]  ; MFMA m=0 n=1 k=0 a=v[156:159] b=v[164:167]
    ds_read_b128 v[220:223], v5 offset:6144                              ; LR b tile=3 k=1 iter=i+0 to=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[160:163], v[164:167], a[44:47]  ; MFMA m=1 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[156:159], v[168:171], a[80:83]  ; MFMA m=0 n=2 k=0 a=v[156:159] b=v[168:171]
    ds_read_b128 v[224:227], v5 offset:8192                              ; LR b tile=4 k=1 iter=i+0 to=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[160:163], v[168:171], a[84:87]  ; MFMA m=1 n=2 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[120:123], v[156:159], v[172:175], a[120:123] ; MFMA m=0 n=3 k=0 a=v[156:159] b=v[172:175]
    ds_read_b128 v[228:231], v5 offset:10240                             ; LR b tile=5 k=1 iter=i+0 to=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[124:127], v[160:163], v[172:175], a[124:127] ; MFMA m=1 n=3 k=0 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[156:159], v[176:179], a[160:163] ; MFMA m=0 n=4 k=0 a=v[156:159] b=v[176:179]
    ds_read_b128 v[232:235], v5 offset:12288                             ; LR b tile=6 k=1 iter=i+0 to=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[164:167], v[160:163], v[176:179], a[164:167] ; MFMA m=1 n=4 k=0 a=v[160:163] b=v[176:179]
    s_add_u32 m0, s45, 0                                                 ; GRDest b part=0
    v_mfma_f32_16x16x32_bf16 a[200:203], v[156:159], v[180:183], a[200:203] ; MFMA m=0 n=5 k=0 a=v[156:159] b=v[180:183]
    ds_read_b128 v[236:239], v5 offset:14336                             ; LR b tile=7 k=1 iter=i+0 to=v[236:239]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[160:163], v[180:183], a[204:207] ; MFMA m=1 n=5 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[156:159], v[184:187], a[240:243] ; MFMA m=0 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[160:163], v[184:187], a[244:247] ; MFMA m=1 n=6 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[156:159], v[188:191], v[32:35]  ; MFMA m=0 n=7 k=0 a=v[156:159] b=v[188:191]
    s_waitcnt vmcnt(25) lgkmcnt(4)                                       ; Wait vm=25 lds=4
    v_mfma_f32_16x16x32_bf16 v[36:39], v[160:163], v[188:191], v[36:39]  ; MFMA m=1 n=7 k=0 a=v[160:163] b=v[188:191]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[72:75], v[156:159], v[192:195], v[72:75]  ; MFMA m=0 n=8 k=0 a=v[156:159] b=v[192:195]
    buffer_load_dwordx4 v3, s[48:51], 0 offen lds                        ; GR b part=0 iter=i+2
    ds_read_b128 v[240:243], v5 offset:16384                             ; LR b tile=8 k=1 iter=i+0 to=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[160:163], v[192:195], v[76:79]  ; MFMA m=1 n=8 k=0 a=v[160:163] b=v[192:195]
    ds_read_b128 v[244:247], v5 offset:18432                             ; LR b tile=9 k=1 iter=i+0 to=v[244:247]
    v_xor_b32 v5, s47, v5                                                ; LRSwap b pointer=1
    v_mfma_f32_16x16x32_bf16 v[112:115], v[156:159], v[196:199], v[112:115] ; MFMA m=0 n=9 k=0 a=v[156:159] b=v[196:199]
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    ds_read_b128 v[156:159], v1 offset:4096                              ; LR a tile=2 k=0 iter=i+0 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 v[116:119], v[160:163], v[196:199], v[116:119] ; MFMA m=1 n=9 k=0 a=v[160:163] b=v[196:199]
    ds_read_b128 v[160:163], v1 offset:6144                              ; LR a tile=3 k=0 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[0:3], v[204:207], v[200:203], a[0:3]      ; MFMA m=0 n=0 k=1 a=v[204:207] b=v[200:203]
    ds_read_b128 v[248:251], v1 offset:8192                              ; LR a tile=4 k=0 iter=i+0 to=v[248:251]
    v_mfma_f32_16x16x32_bf16 a[4:7], v[208:211], v[200:203], a[4:7]      ; MFMA m=1 n=0 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[204:207], v[212:215], a[40:43]  ; MFMA m=0 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[208:211], v[212:215], a[44:47]  ; MFMA m=1 n=1 k=1 a=v[208:211] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[204:207], v[216:219], a[80:83]  ; MFMA m=0 n=2 k=1 a=v[204:207] b=v[216:219]
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[84:87], v[208:211], v[216:219], a[84:87]  ; MFMA m=1 n=2 k=1 a=v[208:211] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[120:123], v[204:207], v[220:223], a[120:123] ; MFMA m=0 n=3 k=1 a=v[204:207] b=v[220:223]
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_f32_16x16x32_bf16 a[124:127], v[208:211], v[220:223], a[124:127] ; MFMA m=1 n=3 k=1 a=v[208:211] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[204:207], v[224:227], a[160:163] ; MFMA m=0 n=4 k=1 a=v[204:207] b=v[224:227]
    s_add_u32 m0, s42, 2048                                              ; GRDest a part=1
    v_mfma_f32_16x16x32_bf16 a[164:167], v[208:211], v[224:227], a[164:167] ; MFMA m=1 n=4 k=1 a=v[208:211] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[200:203], v[204:207], v[228:231], a[200:203] ; MFMA m=0 n=5 k=1 a=v[204:207] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[208:211], v[228:231], a[204:207] ; MFMA m=1 n=5 k=1 a=v[208:211] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[204:207], v[232:235], a[240:243] ; MFMA m=0 n=6 k=1 a=v[204:207] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[208:211], v[232:235], a[244:247] ; MFMA m=1 n=6 k=1 a=v[208:211] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[204:207], v[236:239], v[32:35]  ; MFMA m=0 n=7 k=1 a=v[204:207] b=v[236:239]
    buffer_load_dwordx4 v0, s[16:19], s5 offen lds                       ; GR a part=1 iter=i+2
    v_mfma_f32_16x16x32_bf16 v[36:39], v[208:211], v[236:239], v[36:39]  ; MFMA m=1 n=7 k=1 a=v[208:211] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[72:75], v[204:207], v[240:243], v[72:75]  ; MFMA m=0 n=8 k=1 a=v[204:207] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[208:211], v[240:243], v[76:79]  ; MFMA m=1 n=8 k=1 a=v[208:211] b=v[240:243]
    s_add_u32 m0, s45, 2048                                              ; GRDest b part=1
    v_mfma_f32_16x16x32_bf16 v[112:115], v[204:207], v[244:247], v[112:115] ; MFMA m=0 n=9 k=1 a=v[204:207] b=v[244:247]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 v[116:119], v[208:211], v[244:247], v[116:119] ; MFMA m=1 n=9 k=1 a=v[208:211] b=v[244:247]
    v_mfma_f32_16x16x32_bf16 a[8:11], v[156:159], v[152:155], a[8:11]    ; MFMA m=2 n=0 k=0 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[12:15], v[160:163], v[152:155], a[12:15]  ; MFMA m=3 n=0 k=0 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[248:251], v[152:155], a[16:19]  ; MFMA m=4 n=0 k=0 a=v[248:251] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[48:51], v[156:159], v[164:167], a[48:51]  ; MFMA m=2 n=1 k=0 a=v[156:159] b=v[164:167]
    buffer_load_dwordx4 v3, s[48:51], s20 offen lds                      ; GR b part=1 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[52:55], v[160:163], v[164:167], a[52:55]  ; MFMA m=3 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[248:251], v[164:167], a[56:59]  ; MFMA m=4 n=1 k=0 a=v[248:251] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[156:159], v[168:171], a[88:91]  ; MFMA m=2 n=2 k=0 a=v[156:159] b=v[168:171]
    ds_read_b128 v[204:207], v2 offset:4096                              ; LR a tile=2 k=1 iter=i+0 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[160:163], v[168:171], a[92:95]  ; MFMA m=3 n=2 k=0 a=v[160:163] b=v[168:171]
    s_add_u32 m0, s45, 4096                                              ; GRDest b part=2
    v_mfma_f32_16x16x32_bf16 a[96:99], v[248:251], v[168:171], a[96:99]  ; MFMA m=4 n=2 k=0 a=v[248:251] b=v[168:171]
    ds_read_b128 v[208:211], v2 offset:6144                              ; LR a tile=3 k=1 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[156:159], v[172:175], a[128:131] ; MFMA m=2 n=3 k=0 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[160:163], v[172:175], a[132:135] ; MFMA m=3 n=3 k=0 a=v[160:163] b=v[172:175]
    ds_read_b128 v[252:255], v2 offset:8192                              ; LR a tile=4 k=1 iter=i+0 to=v[252:255]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[248:251], v[172:175], a[136:139] ; MFMA m=4 n=3 k=0 a=v[248:251] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[168:171], v[156:159], v[176:179], a[168:171] ; MFMA m=2 n=4 k=0 a=v[156:159] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[172:175], v[160:163], v[176:179], a[172:175] ; MFMA m=3 n=4 k=0 a=v[160:163] b=v[176:179]
    buffer_load_dwordx4 v3, s[48:51], s21 offen lds                      ; GR b part=2 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[176:179], v[248:251], v[176:179], a[176:179] ; MFMA m=4 n=4 k=0 a=v[248:251] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[156:159], v[180:183], a[208:211] ; MFMA m=2 n=5 k=0 a=v[156:159] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[212:215], v[160:163], v[180:183], a[212:215] ; MFMA m=3 n=5 k=0 a=v[160:163] b=v[180:183]
    s_add_u32 m0, s45, 0x1800                                            ; GRDest b part=3
    v_mfma_f32_16x16x32_bf16 a[216:219], v[248:251], v[180:183], a[216:219] ; MFMA m=4 n=5 k=0 a=v[248:251] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[248:251], v[156:159], v[184:187], a[248:251] ; MFMA m=2 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[252:255], v[160:163], v[184:187], a[252:255] ; MFMA m=3 n=6 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[248:251], v[184:187], v[8:11]    ; MFMA m=4 n=6 k=0 a=v[248:251] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[40:43], v[156:159], v[188:191], v[40:43]  ; MFMA m=2 n=7 k=0 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[160:163], v[188:191], v[44:47]  ; MFMA m=3 n=7 k=0 a=v[160:163] b=v[188:191]
    buffer_load_dwordx4 v3, s[48:51], s22 offen lds                      ; GR b part=3 iter=i+2
    v_mfma_f32_16x16x32_bf16 v[48:51], v[248:251], v[188:191], v[48:51]  ; MFMA m=4 n=7 k=0 a=v[248:251] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[156:159], v[192:195], v[80:83]  ; MFMA m=2 n=8 k=0 a=v[156:159] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[160:163], v[192:195], v[84:87]  ; MFMA m=3 n=8 k=0 a=v[160:163] b=v[192:195]
    s_waitcnt vmcnt(29) lgkmcnt(0)                                       ; Wait vm=29 lds=0
    v_mfma_f32_16x16x32_bf16 v[88:91], v[248:251], v[192:195], v[88:91]  ; MFMA m=4 n=8 k=0 a=v[248:251] b=v[192:195]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[120:123], v[156:159], v[196:199], v[120:123] ; MFMA m=2 n=9 k=0 a=v[156:159] b=v[196:199]
    s_add_u32 m0, s45, 0x2000                                            ; GRDest b part=4
    v_mfma_f32_16x16x32_bf16 v[124:127], v[160:163], v[196:199], v[124:127] ; MFMA m=3 n=9 k=0 a=v[160:163] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[248:251], v[196:199], v[128:131] ; MFMA m=4 n=9 k=0 a=v[248:251] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[8:11], v[204:207], v[200:203], a[8:11]    ; MFMA m=2 n=0 k=1 a=v[204:207] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[12:15], v[208:211], v[200:203], a[12:15]  ; MFMA m=3 n=0 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[252:255], v[200:203], a[16:19]  ; MFMA m=4 n=0 k=1 a=v[252:255] b=v[200:203]
    buffer_load_dwordx4 v3, s[48:51], s41 offen lds                      ; GR b part=4 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[48:51], v[204:207], v[212:215], a[48:51]  ; MFMA m=2 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[208:211], v[212:215], a[52:55]  ; MFMA m=3 n=1 k=1 a=v[208:211] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[252:255], v[212:215], a[56:59]  ; MFMA m=4 n=1 k=1 a=v[252:255] b=v[212:215]
    s_add_u32 m0, s45, 0x2800                                            ; GRDest b part=5
    v_mfma_f32_16x16x32_bf16 a[88:91], v[204:207], v[216:219], a[88:91]  ; MFMA m=2 n=2 k=1 a=v[204:207] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[208:211], v[216:219], a[92:95]  ; MFMA m=3 n=2 k=1 a=v[208:211] b=v[216:219]
    ds_read_b128 v[156:159], v1 offset:10240                             ; LR a tile=5 k=0 iter=i+0 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[252:255], v[216:219], a[96:99]  ; MFMA m=4 n=2 k=1 a=v[252:255] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[204:207], v[220:223], a[128:131] ; MFMA m=2 n=3 k=1 a=v[204:207] b=v[220:223]
    ds_read_b128 v[160:163], v1 offset:12288                             ; LR a tile=6 k=0 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[208:211], v[220:223], a[132:135] ; MFMA m=3 n=3 k=1 a=v[208:211] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[252:255], v[220:223], a[136:139] ; MFMA m=4 n=3 k=1 a=v[252:255] b=v[220:223]
    buffer_load_dwordx4 v3, s[48:51], s52 offen lds                      ; GR b part=5 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[168:171], v[204:207], v[224:227], a[168:171] ; MFMA m=2 n=4 k=1 a=v[204:207] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[172:175], v[208:211], v[224:227], a[172:175] ; MFMA m=3 n=4 k=1 a=v[208:211] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[176:179], v[252:255], v[224:227], a[176:179] ; MFMA m=4 n=4 k=1 a=v[252:255] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[204:207], v[228:231], a[208:211] ; MFMA m=2 n=5 k=1 a=v[204:207] b=v[228:231]
    s_add_u32 m0, s45, 0x3000                                            ; GRDest b part=6
    v_mfma_f32_16x16x32_bf16 a[212:215], v[208:211], v[228:231], a[212:215] ; MFMA m=3 n=5 k=1 a=v[208:211] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[216:219], v[252:255], v[228:231], a[216:219] ; MFMA m=4 n=5 k=1 a=v[252:255] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[248:251], v[204:207], v[232:235], a[248:251] ; MFMA m=2 n=6 k=1 a=v[204:207] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[252:255], v[208:211], v[232:235], a[252:255] ; MFMA m=3 n=6 k=1 a=v[208:211] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[252:255], v[232:235], v[8:11]    ; MFMA m=4 n=6 k=1 a=v[252:255] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[40:43], v[204:207], v[236:239], v[40:43]  ; MFMA m=2 n=7 k=1 a=v[204:207] b=v[236:239]
    buffer_load_dwordx4 v3, s[48:51], s53 offen lds                      ; GR b part=6 iter=i+2
    v_mfma_f32_16x16x32_bf16 v[44:47], v[208:211], v[236:239], v[44:47]  ; MFMA m=3 n=7 k=1 a=v[208:211] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[252:255], v[236:239], v[48:51]  ; MFMA m=4 n=7 k=1 a=v[252:255] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[204:207], v[240:243], v[80:83]  ; MFMA m=2 n=8 k=1 a=v[204:207] b=v[240:243]
    s_add_u32 m0, s45, 0x3800                                            ; GRDest b part=7
    v_mfma_f32_16x16x32_bf16 v[84:87], v[208:211], v[240:243], v[84:87]  ; MFMA m=3 n=8 k=1 a=v[208:211] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[88:91], v[252:255], v[240:243], v[88:91]  ; MFMA m=4 n=8 k=1 a=v[252:255] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[120:123], v[204:207], v[244:247], v[120:123] ; MFMA m=2 n=9 k=1 a=v[204:207] b=v[244:247]
    ds_read_b128 v[204:207], v2 offset:10240                             ; LR a tile=5 k=1 iter=i+0 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[208:211], v[244:247], v[124:127] ; MFMA m=3 n=9 k=1 a=v[208:211] b=v[244:247]
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 v[128:131], v[252:255], v[244:247], v[128:131] ; MFMA m=4 n=9 k=1 a=v[252:255] b=v[244:247]
    ds_read_b128 v[208:211], v2 offset:12288                             ; LR a tile=6 k=1 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[156:159], v[152:155], a[20:23]  ; MFMA m=5 n=0 k=0 a=v[156:159] b=v[152:155]
    buffer_load_dwordx4 v3, s[48:51], s54 offen lds                      ; GR b part=7 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[24:27], v[160:163], v[152:155], a[24:27]  ; MFMA m=6 n=0 k=0 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[156:159], v[164:167], a[60:63]  ; MFMA m=5 n=1 k=0 a=v[156:159] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[160:163], v[164:167], a[64:67]  ; MFMA m=6 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[156:159], v[168:171], a[100:103] ; MFMA m=5 n=2 k=0 a=v[156:159] b=v[168:171]
    s_add_u32 m0, s45, 0x4000                                            ; GRDest b part=8
    v_mfma_f32_16x16x32_bf16 a[104:107], v[160:163], v[168:171], a[104:107] ; MFMA m=6 n=2 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[156:159], v[172:175], a[140:143] ; MFMA m=5 n=3 k=0 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[160:163], v[172:175], a[144:147] ; MFMA m=6 n=3 k=0 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[156:159], v[176:179], a[180:183] ; MFMA m=5 n=4 k=0 a=v[156:159] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[160:163], v[176:179], a[184:187] ; MFMA m=6 n=4 k=0 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[220:223], v[156:159], v[180:183], a[220:223] ; MFMA m=5 n=5 k=0 a=v[156:159] b=v[180:183]
    buffer_load_dwordx4 v3, s[48:51], s55 offen lds                      ; GR b part=8 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[224:227], v[160:163], v[180:183], a[224:227] ; MFMA m=6 n=5 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[156:159], v[184:187], v[12:15]  ; MFMA m=5 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[160:163], v[184:187], v[16:19]  ; MFMA m=6 n=6 k=0 a=v[160:163] b=v[184:187]
    s_add_u32 m0, s45, 0x4800                                            ; GRDest b part=9
    v_mfma_f32_16x16x32_bf16 v[52:55], v[156:159], v[188:191], v[52:55]  ; MFMA m=5 n=7 k=0 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[160:163], v[188:191], v[56:59]  ; MFMA m=6 n=7 k=0 a=v[160:163] b=v[188:191]
    s_waitcnt vmcnt(31) lgkmcnt(0)                                       ; Wait vm=31 lds=0
    s_xor_b32 s45, s45, s46                                              ; GRLDSwap b
    v_mfma_f32_16x16x32_bf16 v[92:95], v[156:159], v[192:195], v[92:95]  ; MFMA m=5 n=8 k=0 a=v[156:159] b=v[192:195]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[96:99], v[160:163], v[192:195], v[96:99]  ; MFMA m=6 n=8 k=0 a=v[160:163] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[156:159], v[196:199], v[132:135] ; MFMA m=5 n=9 k=0 a=v[156:159] b=v[196:199]
    ds_read_b128 v[156:159], v1 offset:14336                             ; LR a tile=7 k=0 iter=i+0 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 v[136:139], v[160:163], v[196:199], v[136:139] ; MFMA m=6 n=9 k=0 a=v[160:163] b=v[196:199]
    buffer_load_dwordx4 v3, s[48:51], s56 offen lds                      ; GR b part=9 iter=i+2
    s_add_u32 s48, s48, 128                                              ; GRPtrInc b lo
    v_mfma_f32_16x16x32_bf16 a[20:23], v[204:207], v[200:203], a[20:23]  ; MFMA m=5 n=0 k=1 a=v[204:207] b=v[200:203]
    s_addc_u32 s49, s49, 0                                               ; GRPtrInc b hi
    ds_read_b128 v[160:163], v1 offset:16384                             ; LR a tile=8 k=0 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[208:211], v[200:203], a[24:27]  ; MFMA m=6 n=0 k=1 a=v[208:211] b=v[200:203]
    ds_read_b128 v[248:251], v1 offset:18432                             ; LR a tile=9 k=0 iter=i+0 to=v[248:251]
    v_xor_b32 v1, s44, v1                                                ; LRSwap a pointer=0
    v_mfma_f32_16x16x32_bf16 a[60:63], v[204:207], v[212:215], a[60:63]  ; MFMA m=5 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[208:211], v[212:215], a[64:67]  ; MFMA m=6 n=1 k=1 a=v[208:211] b=v[212:215]
    s_add_u32 m0, s42, 4096                                              ; GRDest a part=2
    v_mfma_f32_16x16x32_bf16 a[100:103], v[204:207], v[216:219], a[100:103] ; MFMA m=5 n=2 k=1 a=v[204:207] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[208:211], v[216:219], a[104:107] ; MFMA m=6 n=2 k=1 a=v[208:211] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[204:207], v[220:223], a[140:143] ; MFMA m=5 n=3 k=1 a=v[204:207] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[208:211], v[220:223], a[144:147] ; MFMA m=6 n=3 k=1 a=v[208:211] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[204:207], v[224:227], a[180:183] ; MFMA m=5 n=4 k=1 a=v[204:207] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[208:211], v[224:227], a[184:187] ; MFMA m=6 n=4 k=1 a=v[208:211] b=v[224:227]
    buffer_load_dwordx4 v0, s[16:19], s6 offen lds                       ; GR a part=2 iter=i+2
    v_mfma_f32_16x16x32_bf16 a[220:223], v[204:207], v[228:231], a[220:223] ; MFMA m=5 n=5 k=1 a=v[204:207] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[208:211], v[228:231], a[224:227] ; MFMA m=6 n=5 k=1 a=v[208:211] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[204:207], v[232:235], v[12:15]  ; MFMA m=5 n=6 k=1 a=v[204:207] b=v[232:235]
    s_add_u32 m0, s42, 0x1800                                            ; GRDest a part=3
    v_mfma_f32_16x16x32_bf16 v[16:19], v[208:211], v[232:235], v[16:19]  ; MFMA m=6 n=6 k=1 a=v[208:211] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[204:207], v[236:239], v[52:55]  ; MFMA m=5 n=7 k=1 a=v[204:207] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[208:211], v[236:239], v[56:59]  ; MFMA m=6 n=7 k=1 a=v[208:211] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[92:95], v[204:207], v[240:243], v[92:95]  ; MFMA m=5 n=8 k=1 a=v[204:207] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[96:99], v[208:211], v[240:243], v[96:99]  ; MFMA m=6 n=8 k=1 a=v[208:211] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[204:207], v[244:247], v[132:135] ; MFMA m=5 n=9 k=1 a=v[204:207] b=v[244:247]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    buffer_load_dwordx4 v0, s[16:19], s7 offen lds                       ; GR a part=3 iter=i+2
    v_mfma_f32_16x16x32_bf16 v[136:139], v[208:211], v[244:247], v[136:139] ; MFMA m=6 n=9 k=1 a=v[208:211] b=v[244:247]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[156:159], v[152:155], a[28:31]  ; MFMA m=7 n=0 k=0 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[160:163], v[152:155], a[32:35]  ; MFMA m=8 n=0 k=0 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[248:251], v[152:155], a[36:39]  ; MFMA m=9 n=0 k=0 a=v[248:251] b=v[152:155]
    s_add_u32 m0, s42, 0x2000                                            ; GRDest a part=4
    v_mfma_f32_16x16x32_bf16 a[68:71], v[156:159], v[164:167], a[68:71]  ; MFMA m=7 n=1 k=0 a=v[156:159] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[160:163], v[164:167], a[72:75]  ; MFMA m=8 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[248:251], v[164:167], a[76:79]  ; MFMA m=9 n=1 k=0 a=v[248:251] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[156:159], v[168:171], a[108:111] ; MFMA m=7 n=2 k=0 a=v[156:159] b=v[168:171]
    ds_read_b128 v[204:207], v2 offset:14336                             ; LR a tile=7 k=1 iter=i+0 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[160:163], v[168:171], a[112:115] ; MFMA m=8 n=2 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[116:119], v[248:251], v[168:171], a[116:119] ; MFMA m=9 n=2 k=0 a=v[248:251] b=v[168:171]
    buffer_load_dwordx4 v0, s[16:19], s8 offen lds                       ; GR a part=4 iter=i+2
    ds_read_b128 v[208:211], v2 offset:16384                             ; LR a tile=8 k=1 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[156:159], v[172:175], a[148:151] ; MFMA m=7 n=3 k=0 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[160:163], v[172:175], a[152:155] ; MFMA m=8 n=3 k=0 a=v[160:163] b=v[172:175]
    ds_read_b128 v[252:255], v2 offset:18432                             ; LR a tile=9 k=1 iter=i+0 to=v[252:255]
    v_xor_b32 v2, s44, v2                                                ; LRSwap a pointer=1
    v_mfma_f32_16x16x32_bf16 a[156:159], v[248:251], v[172:175], a[156:159] ; MFMA m=9 n=3 k=0 a=v[248:251] b=v[172:175]
    s_add_u32 m0, s42, 0x2800                                            ; GRDest a part=5
    v_mfma_f32_16x16x32_bf16 a[188:191], v[156:159], v[176:179], a[188:191] ; MFMA m=7 n=4 k=0 a=v[156:159] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[160:163], v[176:179], a[192:195] ; MFMA m=8 n=4 k=0 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[248:251], v[176:179], a[196:199] ; MFMA m=9 n=4 k=0 a=v[248:251] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[156:159], v[180:183], a[228:231] ; MFMA m=7 n=5 k=0 a=v[156:159] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[160:163], v[180:183], a[232:235] ; MFMA m=8 n=5 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[248:251], v[180:183], a[236:239] ; MFMA m=9 n=5 k=0 a=v[248:251] b=v[180:183]
    buffer_load_dwordx4 v0, s[16:19], s9 offen lds                       ; GR a part=5 iter=i+2
    v_mfma_f32_16x16x32_bf16 v[20:23], v[156:159], v[184:187], v[20:23]  ; MFMA m=7 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[160:163], v[184:187], v[24:27]  ; MFMA m=8 n=6 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[248:251], v[184:187], v[28:31]  ; MFMA m=9 n=6 k=0 a=v[248:251] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[156:159], v[188:191], v[60:63]  ; MFMA m=7 n=7 k=0 a=v[156:159] b=v[188:191]
    s_add_u32 m0, s42, 0x3000                                            ; GRDest a part=6
    v_mfma_f32_16x16x32_bf16 v[64:67], v[160:163], v[188:191], v[64:67]  ; MFMA m=8 n=7 k=0 a=v[160:163] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[248:251], v[188:191], v[68:71]  ; MFMA m=9 n=7 k=0 a=v[248:251] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[156:159], v[192:195], v[100:103] ; MFMA m=7 n=8 k=0 a=v[156:159] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[160:163], v[192:195], v[104:107] ; MFMA m=8 n=8 k=0 a=v[160:163] b=v[192:195]
    s_waitcnt vmcnt(24) lgkmcnt(0)                                       ; Wait vm=24 lds=0
    v_mfma_f32_16x16x32_bf16 v[108:111], v[248:251], v[192:195], v[108:111] ; MFMA m=9 n=8 k=0 a=v[248:251] b=v[192:195]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[140:143], v[156:159], v[196:199], v[140:143] ; MFMA m=7 n=9 k=0 a=v[156:159] b=v[196:199]
    buffer_load_dwordx4 v0, s[16:19], s10 offen lds                      ; GR a part=6 iter=i+2
    v_mfma_f32_16x16x32_bf16 v[144:147], v[160:163], v[196:199], v[144:147] ; MFMA m=8 n=9 k=0 a=v[160:163] b=v[196:199]
    ds_read_b128 v[152:155], v4                                          ; LR b tile=0 k=0 iter=i+1 to=v[152:155]
    v_mfma_f32_16x16x32_bf16 v[148:151], v[248:251], v[196:199], v[148:151] ; MFMA m=9 n=9 k=0 a=v[248:251] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[204:207], v[200:203], a[28:31]  ; MFMA m=7 n=0 k=1 a=v[204:207] b=v[200:203]
    s_add_u32 m0, s42, 0x3800                                            ; GRDest a part=7
    ds_read_b128 v[156:159], v1                                          ; LR a tile=0 k=0 iter=i+1 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[208:211], v[200:203], a[32:35]  ; MFMA m=8 n=0 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[252:255], v[200:203], a[36:39]  ; MFMA m=9 n=0 k=1 a=v[252:255] b=v[200:203]
    ds_read_b128 v[160:163], v1 offset:2048                              ; LR a tile=1 k=0 iter=i+1 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[204:207], v[212:215], a[68:71]  ; MFMA m=7 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[208:211], v[212:215], a[72:75]  ; MFMA m=8 n=1 k=1 a=v[208:211] b=v[212:215]
    ds_read_b128 v[164:167], v4 offset:2048                              ; LR b tile=1 k=0 iter=i+1 to=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[252:255], v[212:215], a[76:79]  ; MFMA m=9 n=1 k=1 a=v[252:255] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[204:207], v[216:219], a[108:111] ; MFMA m=7 n=2 k=1 a=v[204:207] b=v[216:219]
    buffer_load_dwordx4 v0, s[16:19], s11 offen lds                      ; GR a part=7 iter=i+2
    ds_read_b128 v[168:171], v4 offset:4096                              ; LR b tile=2 k=0 iter=i+1 to=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[208:211], v[216:219], a[112:115] ; MFMA m=8 n=2 k=1 a=v[208:211] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[116:119], v[252:255], v[216:219], a[116:119] ; MFMA m=9 n=2 k=1 a=v[252:255] b=v[216:219]
    ds_read_b128 v[172:175], v4 offset:6144                              ; LR b tile=3 k=0 iter=i+1 to=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[204:207], v[220:223], a[148:151] ; MFMA m=7 n=3 k=1 a=v[204:207] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[208:211], v[220:223], a[152:155] ; MFMA m=8 n=3 k=1 a=v[208:211] b=v[220:223]
    s_add_u32 m0, s42, 0x4000                                            ; GRDest a part=8
    ds_read_b128 v[176:179], v4 offset:8192                              ; LR b tile=4 k=0 iter=i+1 to=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[156:159], v[252:255], v[220:223], a[156:159] ; MFMA m=9 n=3 k=1 a=v[252:255] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[204:207], v[224:227], a[188:191] ; MFMA m=7 n=4 k=1 a=v[204:207] b=v[224:227]
    ds_read_b128 v[180:183], v4 offset:10240                             ; LR b tile=5 k=0 iter=i+1 to=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[208:211], v[224:227], a[192:195] ; MFMA m=8 n=4 k=1 a=v[208:211] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[252:255], v[224:227], a[196:199] ; MFMA m=9 n=4 k=1 a=v[252:255] b=v[224:227]
    ds_read_b128 v[184:187], v4 offset:12288                             ; LR b tile=6 k=0 iter=i+1 to=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[204:207], v[228:231], a[228:231] ; MFMA m=7 n=5 k=1 a=v[204:207] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[208:211], v[228:231], a[232:235] ; MFMA m=8 n=5 k=1 a=v[208:211] b=v[228:231]
    buffer_load_dwordx4 v0, s[16:19], s14 offen lds                      ; GR a part=8 iter=i+2
    ds_read_b128 v[188:191], v4 offset:14336                             ; LR b tile=7 k=0 iter=i+1 to=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[252:255], v[228:231], a[236:239] ; MFMA m=9 n=5 k=1 a=v[252:255] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[204:207], v[232:235], v[20:23]  ; MFMA m=7 n=6 k=1 a=v[204:207] b=v[232:235]
    ds_read_b128 v[192:195], v4 offset:16384                             ; LR b tile=8 k=0 iter=i+1 to=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[208:211], v[232:235], v[24:27]  ; MFMA m=8 n=6 k=1 a=v[208:211] b=v[232:235]
    s_add_u32 m0, s42, 0x4800                                            ; GRDest a part=9
    v_mfma_f32_16x16x32_bf16 v[28:31], v[252:255], v[232:235], v[28:31]  ; MFMA m=9 n=6 k=1 a=v[252:255] b=v[232:235]
    ds_read_b128 v[196:199], v4 offset:18432                             ; LR b tile=9 k=0 iter=i+1 to=v[196:199]
    v_xor_b32 v4, s47, v4                                                ; LRSwap b pointer=0
    v_mfma_f32_16x16x32_bf16 v[60:63], v[204:207], v[236:239], v[60:63]  ; MFMA m=7 n=7 k=1 a=v[204:207] b=v[236:239]
    s_xor_b32 s42, s42, s43                                              ; GRLDSwap a
    v_mfma_f32_16x16x32_bf16 v[64:67], v[208:211], v[236:239], v[64:67]  ; MFMA m=8 n=7 k=1 a=v[208:211] b=v[236:239]
    ds_read_b128 v[200:203], v5                                          ; LR b tile=0 k=1 iter=i+1 to=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[252:255], v[236:239], v[68:71]  ; MFMA m=9 n=7 k=1 a=v[252:255] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[204:207], v[240:243], v[100:103] ; MFMA m=7 n=8 k=1 a=v[204:207] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[208:211], v[240:243], v[104:107] ; MFMA m=8 n=8 k=1 a=v[208:211] b=v[240:243]
    buffer_load_dwordx4 v0, s[16:19], s15 offen lds                      ; GR a part=9 iter=i+2
    s_add_u32 s16, s16, 128                                              ; GRPtrInc a lo
    v_mfma_f32_16x16x32_bf16 v[108:111], v[252:255], v[240:243], v[108:111] ; MFMA m=9 n=8 k=1 a=v[252:255] b=v[240:243]
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    s_sub_u32 s1, s1, 1                                                  ; Loop count
    v_mfma_f32_16x16x32_bf16 v[140:143], v[204:207], v[244:247], v[140:143] ; MFMA m=7 n=9 k=1 a=v[204:207] b=v[244:247]
    ds_read_b128 v[204:207], v2                                          ; LR a tile=0 k=1 iter=i+1 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[144:147], v[208:211], v[244:247], v[144:147] ; MFMA m=8 n=9 k=1 a=v[208:211] b=v[244:247]
    v_mfma_f32_16x16x32_bf16 v[148:151], v[252:255], v[244:247], v[148:151] ; MFMA m=9 n=9 k=1 a=v[252:255] b=v[244:247]
    s_cbranch_scc0 .Lbf16_320x320x64.mainloop                            ; Loop to mainloop while left > 2
.Lbf16_320x320x64.ngll:
    s_waitcnt lgkmcnt(2)                                                 ; Wait lds=2
    v_mfma_f32_16x16x32_bf16 a[0:3], v[156:159], v[152:155], a[0:3]      ; MFMA m=0 n=0 k=0 a=v[156:159] b=v[152:155]
    ds_read_b128 v[208:211], v2 offset:2048                              ; LR a tile=1 k=1 iter=i+0 to=v[208:211]
    ds_read_b128 v[212:215], v5 offset:2048                              ; LR b tile=1 k=1 iter=i+0 to=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[4:7], v[160:163], v[152:155], a[4:7]      ; MFMA m=1 n=0 k=0 a=v[160:163] b=v[152:155]
    ds_read_b128 v[216:219], v5 offset:4096                              ; LR b tile=2 k=1 iter=i+0 to=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[156:159], v[164:167], a[40:43]  ; MFMA m=0 n=1 k=0 a=v[156:159] b=v[164:167]
    ds_read_b128 v[220:223], v5 offset:6144                              ; LR b tile=3 k=1 iter=i+0 to=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[160:163], v[164:167], a[44:47]  ; MFMA m=1 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[156:159], v[168:171], a[80:83]  ; MFMA m=0 n=2 k=0 a=v[156:159] b=v[168:171]
    ds_read_b128 v[224:227], v5 offset:8192                              ; LR b tile=4 k=1 iter=i+0 to=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[160:163], v[168:171], a[84:87]  ; MFMA m=1 n=2 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[120:123], v[156:159], v[172:175], a[120:123] ; MFMA m=0 n=3 k=0 a=v[156:159] b=v[172:175]
    ds_read_b128 v[228:231], v5 offset:10240                             ; LR b tile=5 k=1 iter=i+0 to=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[124:127], v[160:163], v[172:175], a[124:127] ; MFMA m=1 n=3 k=0 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[156:159], v[176:179], a[160:163] ; MFMA m=0 n=4 k=0 a=v[156:159] b=v[176:179]
    ds_read_b128 v[232:235], v5 offset:12288                             ; LR b tile=6 k=1 iter=i+0 to=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[164:167], v[160:163], v[176:179], a[164:167] ; MFMA m=1 n=4 k=0 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[200:203], v[156:159], v[180:183], a[200:203] ; MFMA m=0 n=5 k=0 a=v[156:159] b=v[180:183]
    ds_read_b128 v[236:239], v5 offset:14336                             ; LR b tile=7 k=1 iter=i+0 to=v[236:239]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[160:163], v[180:183], a[204:207] ; MFMA m=1 n=5 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[156:159], v[184:187], a[240:243] ; MFMA m=0 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[160:163], v[184:187], a[244:247] ; MFMA m=1 n=6 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[156:159], v[188:191], v[32:35]  ; MFMA m=0 n=7 k=0 a=v[156:159] b=v[188:191]
    s_waitcnt vmcnt(25) lgkmcnt(4)                                       ; Wait vm=25 lds=4
    v_mfma_f32_16x16x32_bf16 v[36:39], v[160:163], v[188:191], v[36:39]  ; MFMA m=1 n=7 k=0 a=v[160:163] b=v[188:191]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[72:75], v[156:159], v[192:195], v[72:75]  ; MFMA m=0 n=8 k=0 a=v[156:159] b=v[192:195]
    ds_read_b128 v[240:243], v5 offset:16384                             ; LR b tile=8 k=1 iter=i+0 to=v[240:243]
    ds_read_b128 v[244:247], v5 offset:18432                             ; LR b tile=9 k=1 iter=i+0 to=v[244:247]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[160:163], v[192:195], v[76:79]  ; MFMA m=1 n=8 k=0 a=v[160:163] b=v[192:195]
    v_xor_b32 v5, s47, v5                                                ; LRSwap b pointer=1
    v_mfma_f32_16x16x32_bf16 v[112:115], v[156:159], v[196:199], v[112:115] ; MFMA m=0 n=9 k=0 a=v[156:159] b=v[196:199]
    ds_read_b128 v[156:159], v1 offset:4096                              ; LR a tile=2 k=0 iter=i+0 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 v[116:119], v[160:163], v[196:199], v[116:119] ; MFMA m=1 n=9 k=0 a=v[160:163] b=v[196:199]
    ds_read_b128 v[160:163], v1 offset:6144                              ; LR a tile=3 k=0 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[0:3], v[204:207], v[200:203], a[0:3]      ; MFMA m=0 n=0 k=1 a=v[204:207] b=v[200:203]
    ds_read_b128 v[248:251], v1 offset:8192                              ; LR a tile=4 k=0 iter=i+0 to=v[248:251]
    v_mfma_f32_16x16x32_bf16 a[4:7], v[208:211], v[200:203], a[4:7]      ; MFMA m=1 n=0 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[204:207], v[212:215], a[40:43]  ; MFMA m=0 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[208:211], v[212:215], a[44:47]  ; MFMA m=1 n=1 k=1 a=v[208:211] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[204:207], v[216:219], a[80:83]  ; MFMA m=0 n=2 k=1 a=v[204:207] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[208:211], v[216:219], a[84:87]  ; MFMA m=1 n=2 k=1 a=v[208:211] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[120:123], v[204:207], v[220:223], a[120:123] ; MFMA m=0 n=3 k=1 a=v[204:207] b=v[220:223]
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_f32_16x16x32_bf16 a[124:127], v[208:211], v[220:223], a[124:127] ; MFMA m=1 n=3 k=1 a=v[208:211] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[204:207], v[224:227], a[160:163] ; MFMA m=0 n=4 k=1 a=v[204:207] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[164:167], v[208:211], v[224:227], a[164:167] ; MFMA m=1 n=4 k=1 a=v[208:211] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[200:203], v[204:207], v[228:231], a[200:203] ; MFMA m=0 n=5 k=1 a=v[204:207] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[208:211], v[228:231], a[204:207] ; MFMA m=1 n=5 k=1 a=v[208:211] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[204:207], v[232:235], a[240:243] ; MFMA m=0 n=6 k=1 a=v[204:207] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[208:211], v[232:235], a[244:247] ; MFMA m=1 n=6 k=1 a=v[208:211] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[204:207], v[236:239], v[32:35]  ; MFMA m=0 n=7 k=1 a=v[204:207] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[36:39], v[208:211], v[236:239], v[36:39]  ; MFMA m=1 n=7 k=1 a=v[208:211] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[72:75], v[204:207], v[240:243], v[72:75]  ; MFMA m=0 n=8 k=1 a=v[204:207] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[208:211], v[240:243], v[76:79]  ; MFMA m=1 n=8 k=1 a=v[208:211] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[112:115], v[204:207], v[244:247], v[112:115] ; MFMA m=0 n=9 k=1 a=v[204:207] b=v[244:247]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 v[116:119], v[208:211], v[244:247], v[116:119] ; MFMA m=1 n=9 k=1 a=v[208:211] b=v[244:247]
    v_mfma_f32_16x16x32_bf16 a[8:11], v[156:159], v[152:155], a[8:11]    ; MFMA m=2 n=0 k=0 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[12:15], v[160:163], v[152:155], a[12:15]  ; MFMA m=3 n=0 k=0 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[248:251], v[152:155], a[16:19]  ; MFMA m=4 n=0 k=0 a=v[248:251] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[48:51], v[156:159], v[164:167], a[48:51]  ; MFMA m=2 n=1 k=0 a=v[156:159] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[160:163], v[164:167], a[52:55]  ; MFMA m=3 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[248:251], v[164:167], a[56:59]  ; MFMA m=4 n=1 k=0 a=v[248:251] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[156:159], v[168:171], a[88:91]  ; MFMA m=2 n=2 k=0 a=v[156:159] b=v[168:171]
    ds_read_b128 v[204:207], v2 offset:4096                              ; LR a tile=2 k=1 iter=i+0 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[160:163], v[168:171], a[92:95]  ; MFMA m=3 n=2 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[248:251], v[168:171], a[96:99]  ; MFMA m=4 n=2 k=0 a=v[248:251] b=v[168:171]
    ds_read_b128 v[208:211], v2 offset:6144                              ; LR a tile=3 k=1 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[156:159], v[172:175], a[128:131] ; MFMA m=2 n=3 k=0 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[160:163], v[172:175], a[132:135] ; MFMA m=3 n=3 k=0 a=v[160:163] b=v[172:175]
    ds_read_b128 v[252:255], v2 offset:8192                              ; LR a tile=4 k=1 iter=i+0 to=v[252:255]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[248:251], v[172:175], a[136:139] ; MFMA m=4 n=3 k=0 a=v[248:251] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[168:171], v[156:159], v[176:179], a[168:171] ; MFMA m=2 n=4 k=0 a=v[156:159] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[172:175], v[160:163], v[176:179], a[172:175] ; MFMA m=3 n=4 k=0 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[176:179], v[248:251], v[176:179], a[176:179] ; MFMA m=4 n=4 k=0 a=v[248:251] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[156:159], v[180:183], a[208:211] ; MFMA m=2 n=5 k=0 a=v[156:159] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[212:215], v[160:163], v[180:183], a[212:215] ; MFMA m=3 n=5 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[216:219], v[248:251], v[180:183], a[216:219] ; MFMA m=4 n=5 k=0 a=v[248:251] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[248:251], v[156:159], v[184:187], a[248:251] ; MFMA m=2 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[252:255], v[160:163], v[184:187], a[252:255] ; MFMA m=3 n=6 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[248:251], v[184:187], v[8:11]    ; MFMA m=4 n=6 k=0 a=v[248:251] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[40:43], v[156:159], v[188:191], v[40:43]  ; MFMA m=2 n=7 k=0 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[160:163], v[188:191], v[44:47]  ; MFMA m=3 n=7 k=0 a=v[160:163] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[248:251], v[188:191], v[48:51]  ; MFMA m=4 n=7 k=0 a=v[248:251] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[156:159], v[192:195], v[80:83]  ; MFMA m=2 n=8 k=0 a=v[156:159] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[160:163], v[192:195], v[84:87]  ; MFMA m=3 n=8 k=0 a=v[160:163] b=v[192:195]
    s_waitcnt vmcnt(23) lgkmcnt(0)                                       ; Wait vm=23 lds=0
    v_mfma_f32_16x16x32_bf16 v[88:91], v[248:251], v[192:195], v[88:91]  ; MFMA m=4 n=8 k=0 a=v[248:251] b=v[192:195]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[120:123], v[156:159], v[196:199], v[120:123] ; MFMA m=2 n=9 k=0 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[160:163], v[196:199], v[124:127] ; MFMA m=3 n=9 k=0 a=v[160:163] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[248:251], v[196:199], v[128:131] ; MFMA m=4 n=9 k=0 a=v[248:251] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[8:11], v[204:207], v[200:203], a[8:11]    ; MFMA m=2 n=0 k=1 a=v[204:207] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[12:15], v[208:211], v[200:203], a[12:15]  ; MFMA m=3 n=0 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[252:255], v[200:203], a[16:19]  ; MFMA m=4 n=0 k=1 a=v[252:255] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[48:51], v[204:207], v[212:215], a[48:51]  ; MFMA m=2 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[208:211], v[212:215], a[52:55]  ; MFMA m=3 n=1 k=1 a=v[208:211] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[252:255], v[212:215], a[56:59]  ; MFMA m=4 n=1 k=1 a=v[252:255] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[204:207], v[216:219], a[88:91]  ; MFMA m=2 n=2 k=1 a=v[204:207] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[208:211], v[216:219], a[92:95]  ; MFMA m=3 n=2 k=1 a=v[208:211] b=v[216:219]
    ds_read_b128 v[156:159], v1 offset:10240                             ; LR a tile=5 k=0 iter=i+0 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[252:255], v[216:219], a[96:99]  ; MFMA m=4 n=2 k=1 a=v[252:255] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[204:207], v[220:223], a[128:131] ; MFMA m=2 n=3 k=1 a=v[204:207] b=v[220:223]
    ds_read_b128 v[160:163], v1 offset:12288                             ; LR a tile=6 k=0 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[208:211], v[220:223], a[132:135] ; MFMA m=3 n=3 k=1 a=v[208:211] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[252:255], v[220:223], a[136:139] ; MFMA m=4 n=3 k=1 a=v[252:255] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[168:171], v[204:207], v[224:227], a[168:171] ; MFMA m=2 n=4 k=1 a=v[204:207] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[172:175], v[208:211], v[224:227], a[172:175] ; MFMA m=3 n=4 k=1 a=v[208:211] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[176:179], v[252:255], v[224:227], a[176:179] ; MFMA m=4 n=4 k=1 a=v[252:255] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[204:207], v[228:231], a[208:211] ; MFMA m=2 n=5 k=1 a=v[204:207] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[212:215], v[208:211], v[228:231], a[212:215] ; MFMA m=3 n=5 k=1 a=v[208:211] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[216:219], v[252:255], v[228:231], a[216:219] ; MFMA m=4 n=5 k=1 a=v[252:255] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[248:251], v[204:207], v[232:235], a[248:251] ; MFMA m=2 n=6 k=1 a=v[204:207] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[252:255], v[208:211], v[232:235], a[252:255] ; MFMA m=3 n=6 k=1 a=v[208:211] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[252:255], v[232:235], v[8:11]    ; MFMA m=4 n=6 k=1 a=v[252:255] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[40:43], v[204:207], v[236:239], v[40:43]  ; MFMA m=2 n=7 k=1 a=v[204:207] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[208:211], v[236:239], v[44:47]  ; MFMA m=3 n=7 k=1 a=v[208:211] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[252:255], v[236:239], v[48:51]  ; MFMA m=4 n=7 k=1 a=v[252:255] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[204:207], v[240:243], v[80:83]  ; MFMA m=2 n=8 k=1 a=v[204:207] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[208:211], v[240:243], v[84:87]  ; MFMA m=3 n=8 k=1 a=v[208:211] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[88:91], v[252:255], v[240:243], v[88:91]  ; MFMA m=4 n=8 k=1 a=v[252:255] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[120:123], v[204:207], v[244:247], v[120:123] ; MFMA m=2 n=9 k=1 a=v[204:207] b=v[244:247]
    ds_read_b128 v[204:207], v2 offset:10240                             ; LR a tile=5 k=1 iter=i+0 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[208:211], v[244:247], v[124:127] ; MFMA m=3 n=9 k=1 a=v[208:211] b=v[244:247]
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 v[128:131], v[252:255], v[244:247], v[128:131] ; MFMA m=4 n=9 k=1 a=v[252:255] b=v[244:247]
    ds_read_b128 v[208:211], v2 offset:12288                             ; LR a tile=6 k=1 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[156:159], v[152:155], a[20:23]  ; MFMA m=5 n=0 k=0 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[160:163], v[152:155], a[24:27]  ; MFMA m=6 n=0 k=0 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[156:159], v[164:167], a[60:63]  ; MFMA m=5 n=1 k=0 a=v[156:159] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[160:163], v[164:167], a[64:67]  ; MFMA m=6 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[156:159], v[168:171], a[100:103] ; MFMA m=5 n=2 k=0 a=v[156:159] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[160:163], v[168:171], a[104:107] ; MFMA m=6 n=2 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[156:159], v[172:175], a[140:143] ; MFMA m=5 n=3 k=0 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[160:163], v[172:175], a[144:147] ; MFMA m=6 n=3 k=0 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[156:159], v[176:179], a[180:183] ; MFMA m=5 n=4 k=0 a=v[156:159] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[160:163], v[176:179], a[184:187] ; MFMA m=6 n=4 k=0 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[220:223], v[156:159], v[180:183], a[220:223] ; MFMA m=5 n=5 k=0 a=v[156:159] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[160:163], v[180:183], a[224:227] ; MFMA m=6 n=5 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[156:159], v[184:187], v[12:15]  ; MFMA m=5 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[160:163], v[184:187], v[16:19]  ; MFMA m=6 n=6 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[156:159], v[188:191], v[52:55]  ; MFMA m=5 n=7 k=0 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[160:163], v[188:191], v[56:59]  ; MFMA m=6 n=7 k=0 a=v[160:163] b=v[188:191]
    s_waitcnt vmcnt(20) lgkmcnt(0)                                       ; Wait vm=20 lds=0
    v_mfma_f32_16x16x32_bf16 v[92:95], v[156:159], v[192:195], v[92:95]  ; MFMA m=5 n=8 k=0 a=v[156:159] b=v[192:195]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[96:99], v[160:163], v[192:195], v[96:99]  ; MFMA m=6 n=8 k=0 a=v[160:163] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[156:159], v[196:199], v[132:135] ; MFMA m=5 n=9 k=0 a=v[156:159] b=v[196:199]
    ds_read_b128 v[156:159], v1 offset:14336                             ; LR a tile=7 k=0 iter=i+0 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 v[136:139], v[160:163], v[196:199], v[136:139] ; MFMA m=6 n=9 k=0 a=v[160:163] b=v[196:199]
    ds_read_b128 v[160:163], v1 offset:16384                             ; LR a tile=8 k=0 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[204:207], v[200:203], a[20:23]  ; MFMA m=5 n=0 k=1 a=v[204:207] b=v[200:203]
    ds_read_b128 v[248:251], v1 offset:18432                             ; LR a tile=9 k=0 iter=i+0 to=v[248:251]
    v_xor_b32 v1, s44, v1                                                ; LRSwap a pointer=0
    v_mfma_f32_16x16x32_bf16 a[24:27], v[208:211], v[200:203], a[24:27]  ; MFMA m=6 n=0 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[204:207], v[212:215], a[60:63]  ; MFMA m=5 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[208:211], v[212:215], a[64:67]  ; MFMA m=6 n=1 k=1 a=v[208:211] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[204:207], v[216:219], a[100:103] ; MFMA m=5 n=2 k=1 a=v[204:207] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[208:211], v[216:219], a[104:107] ; MFMA m=6 n=2 k=1 a=v[208:211] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[204:207], v[220:223], a[140:143] ; MFMA m=5 n=3 k=1 a=v[204:207] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[208:211], v[220:223], a[144:147] ; MFMA m=6 n=3 k=1 a=v[208:211] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[204:207], v[224:227], a[180:183] ; MFMA m=5 n=4 k=1 a=v[204:207] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[208:211], v[224:227], a[184:187] ; MFMA m=6 n=4 k=1 a=v[208:211] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[220:223], v[204:207], v[228:231], a[220:223] ; MFMA m=5 n=5 k=1 a=v[204:207] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[208:211], v[228:231], a[224:227] ; MFMA m=6 n=5 k=1 a=v[208:211] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[204:207], v[232:235], v[12:15]  ; MFMA m=5 n=6 k=1 a=v[204:207] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[208:211], v[232:235], v[16:19]  ; MFMA m=6 n=6 k=1 a=v[208:211] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[204:207], v[236:239], v[52:55]  ; MFMA m=5 n=7 k=1 a=v[204:207] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[208:211], v[236:239], v[56:59]  ; MFMA m=6 n=7 k=1 a=v[208:211] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[92:95], v[204:207], v[240:243], v[92:95]  ; MFMA m=5 n=8 k=1 a=v[204:207] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[96:99], v[208:211], v[240:243], v[96:99]  ; MFMA m=6 n=8 k=1 a=v[208:211] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[204:207], v[244:247], v[132:135] ; MFMA m=5 n=9 k=1 a=v[204:207] b=v[244:247]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 v[136:139], v[208:211], v[244:247], v[136:139] ; MFMA m=6 n=9 k=1 a=v[208:211] b=v[244:247]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[156:159], v[152:155], a[28:31]  ; MFMA m=7 n=0 k=0 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[160:163], v[152:155], a[32:35]  ; MFMA m=8 n=0 k=0 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[248:251], v[152:155], a[36:39]  ; MFMA m=9 n=0 k=0 a=v[248:251] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[156:159], v[164:167], a[68:71]  ; MFMA m=7 n=1 k=0 a=v[156:159] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[160:163], v[164:167], a[72:75]  ; MFMA m=8 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[248:251], v[164:167], a[76:79]  ; MFMA m=9 n=1 k=0 a=v[248:251] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[156:159], v[168:171], a[108:111] ; MFMA m=7 n=2 k=0 a=v[156:159] b=v[168:171]
    ds_read_b128 v[204:207], v2 offset:14336                             ; LR a tile=7 k=1 iter=i+0 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[160:163], v[168:171], a[112:115] ; MFMA m=8 n=2 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[116:119], v[248:251], v[168:171], a[116:119] ; MFMA m=9 n=2 k=0 a=v[248:251] b=v[168:171]
    ds_read_b128 v[208:211], v2 offset:16384                             ; LR a tile=8 k=1 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[156:159], v[172:175], a[148:151] ; MFMA m=7 n=3 k=0 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[160:163], v[172:175], a[152:155] ; MFMA m=8 n=3 k=0 a=v[160:163] b=v[172:175]
    ds_read_b128 v[252:255], v2 offset:18432                             ; LR a tile=9 k=1 iter=i+0 to=v[252:255]
    v_xor_b32 v2, s44, v2                                                ; LRSwap a pointer=1
    v_mfma_f32_16x16x32_bf16 a[156:159], v[248:251], v[172:175], a[156:159] ; MFMA m=9 n=3 k=0 a=v[248:251] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[156:159], v[176:179], a[188:191] ; MFMA m=7 n=4 k=0 a=v[156:159] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[160:163], v[176:179], a[192:195] ; MFMA m=8 n=4 k=0 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[248:251], v[176:179], a[196:199] ; MFMA m=9 n=4 k=0 a=v[248:251] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[156:159], v[180:183], a[228:231] ; MFMA m=7 n=5 k=0 a=v[156:159] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[160:163], v[180:183], a[232:235] ; MFMA m=8 n=5 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[248:251], v[180:183], a[236:239] ; MFMA m=9 n=5 k=0 a=v[248:251] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[156:159], v[184:187], v[20:23]  ; MFMA m=7 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[160:163], v[184:187], v[24:27]  ; MFMA m=8 n=6 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[248:251], v[184:187], v[28:31]  ; MFMA m=9 n=6 k=0 a=v[248:251] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[156:159], v[188:191], v[60:63]  ; MFMA m=7 n=7 k=0 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[160:163], v[188:191], v[64:67]  ; MFMA m=8 n=7 k=0 a=v[160:163] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[248:251], v[188:191], v[68:71]  ; MFMA m=9 n=7 k=0 a=v[248:251] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[156:159], v[192:195], v[100:103] ; MFMA m=7 n=8 k=0 a=v[156:159] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[160:163], v[192:195], v[104:107] ; MFMA m=8 n=8 k=0 a=v[160:163] b=v[192:195]
    s_waitcnt vmcnt(8) lgkmcnt(0)                                        ; Wait vm=8 lds=0
    v_mfma_f32_16x16x32_bf16 v[108:111], v[248:251], v[192:195], v[108:111] ; MFMA m=9 n=8 k=0 a=v[248:251] b=v[192:195]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[140:143], v[156:159], v[196:199], v[140:143] ; MFMA m=7 n=9 k=0 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[144:147], v[160:163], v[196:199], v[144:147] ; MFMA m=8 n=9 k=0 a=v[160:163] b=v[196:199]
    ds_read_b128 v[152:155], v4                                          ; LR b tile=0 k=0 iter=i+1 to=v[152:155]
    v_mfma_f32_16x16x32_bf16 v[148:151], v[248:251], v[196:199], v[148:151] ; MFMA m=9 n=9 k=0 a=v[248:251] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[204:207], v[200:203], a[28:31]  ; MFMA m=7 n=0 k=1 a=v[204:207] b=v[200:203]
    ds_read_b128 v[156:159], v1                                          ; LR a tile=0 k=0 iter=i+1 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[208:211], v[200:203], a[32:35]  ; MFMA m=8 n=0 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[252:255], v[200:203], a[36:39]  ; MFMA m=9 n=0 k=1 a=v[252:255] b=v[200:203]
    ds_read_b128 v[160:163], v1 offset:2048                              ; LR a tile=1 k=0 iter=i+1 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[204:207], v[212:215], a[68:71]  ; MFMA m=7 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[208:211], v[212:215], a[72:75]  ; MFMA m=8 n=1 k=1 a=v[208:211] b=v[212:215]
    ds_read_b128 v[164:167], v4 offset:2048                              ; LR b tile=1 k=0 iter=i+1 to=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[252:255], v[212:215], a[76:79]  ; MFMA m=9 n=1 k=1 a=v[252:255] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[204:207], v[216:219], a[108:111] ; MFMA m=7 n=2 k=1 a=v[204:207] b=v[216:219]
    ds_read_b128 v[168:171], v4 offset:4096                              ; LR b tile=2 k=0 iter=i+1 to=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[208:211], v[216:219], a[112:115] ; MFMA m=8 n=2 k=1 a=v[208:211] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[116:119], v[252:255], v[216:219], a[116:119] ; MFMA m=9 n=2 k=1 a=v[252:255] b=v[216:219]
    ds_read_b128 v[172:175], v4 offset:6144                              ; LR b tile=3 k=0 iter=i+1 to=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[204:207], v[220:223], a[148:151] ; MFMA m=7 n=3 k=1 a=v[204:207] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[208:211], v[220:223], a[152:155] ; MFMA m=8 n=3 k=1 a=v[208:211] b=v[220:223]
    ds_read_b128 v[176:179], v4 offset:8192                              ; LR b tile=4 k=0 iter=i+1 to=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[156:159], v[252:255], v[220:223], a[156:159] ; MFMA m=9 n=3 k=1 a=v[252:255] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[204:207], v[224:227], a[188:191] ; MFMA m=7 n=4 k=1 a=v[204:207] b=v[224:227]
    ds_read_b128 v[180:183], v4 offset:10240                             ; LR b tile=5 k=0 iter=i+1 to=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[208:211], v[224:227], a[192:195] ; MFMA m=8 n=4 k=1 a=v[208:211] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[252:255], v[224:227], a[196:199] ; MFMA m=9 n=4 k=1 a=v[252:255] b=v[224:227]
    ds_read_b128 v[184:187], v4 offset:12288                             ; LR b tile=6 k=0 iter=i+1 to=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[204:207], v[228:231], a[228:231] ; MFMA m=7 n=5 k=1 a=v[204:207] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[208:211], v[228:231], a[232:235] ; MFMA m=8 n=5 k=1 a=v[208:211] b=v[228:231]
    ds_read_b128 v[188:191], v4 offset:14336                             ; LR b tile=7 k=0 iter=i+1 to=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[252:255], v[228:231], a[236:239] ; MFMA m=9 n=5 k=1 a=v[252:255] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[204:207], v[232:235], v[20:23]  ; MFMA m=7 n=6 k=1 a=v[204:207] b=v[232:235]
    ds_read_b128 v[192:195], v4 offset:16384                             ; LR b tile=8 k=0 iter=i+1 to=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[208:211], v[232:235], v[24:27]  ; MFMA m=8 n=6 k=1 a=v[208:211] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[252:255], v[232:235], v[28:31]  ; MFMA m=9 n=6 k=1 a=v[252:255] b=v[232:235]
    ds_read_b128 v[196:199], v4 offset:18432                             ; LR b tile=9 k=0 iter=i+1 to=v[196:199]
    v_xor_b32 v4, s47, v4                                                ; LRSwap b pointer=0
    v_mfma_f32_16x16x32_bf16 v[60:63], v[204:207], v[236:239], v[60:63]  ; MFMA m=7 n=7 k=1 a=v[204:207] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[208:211], v[236:239], v[64:67]  ; MFMA m=8 n=7 k=1 a=v[208:211] b=v[236:239]
    ds_read_b128 v[200:203], v5                                          ; LR b tile=0 k=1 iter=i+1 to=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[252:255], v[236:239], v[68:71]  ; MFMA m=9 n=7 k=1 a=v[252:255] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[204:207], v[240:243], v[100:103] ; MFMA m=7 n=8 k=1 a=v[204:207] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[208:211], v[240:243], v[104:107] ; MFMA m=8 n=8 k=1 a=v[208:211] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[108:111], v[252:255], v[240:243], v[108:111] ; MFMA m=9 n=8 k=1 a=v[252:255] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[140:143], v[204:207], v[244:247], v[140:143] ; MFMA m=7 n=9 k=1 a=v[204:207] b=v[244:247]
    ds_read_b128 v[204:207], v2                                          ; LR a tile=0 k=1 iter=i+1 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[144:147], v[208:211], v[244:247], v[144:147] ; MFMA m=8 n=9 k=1 a=v[208:211] b=v[244:247]
    v_mfma_f32_16x16x32_bf16 v[148:151], v[252:255], v[244:247], v[148:151] ; MFMA m=9 n=9 k=1 a=v[252:255] b=v[244:247]
.Lbf16_320x320x64.nll:
    s_waitcnt lgkmcnt(2)                                                 ; Wait lds=2
    v_mfma_f32_16x16x32_bf16 a[0:3], v[156:159], v[152:155], a[0:3]      ; MFMA m=0 n=0 k=0 a=v[156:159] b=v[152:155]
    ds_read_b128 v[208:211], v2 offset:2048                              ; LR a tile=1 k=1 iter=i+0 to=v[208:211]
    ds_read_b128 v[212:215], v5 offset:2048                              ; LR b tile=1 k=1 iter=i+0 to=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[4:7], v[160:163], v[152:155], a[4:7]      ; MFMA m=1 n=0 k=0 a=v[160:163] b=v[152:155]
    ds_read_b128 v[216:219], v5 offset:4096                              ; LR b tile=2 k=1 iter=i+0 to=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[156:159], v[164:167], a[40:43]  ; MFMA m=0 n=1 k=0 a=v[156:159] b=v[164:167]
    ds_read_b128 v[220:223], v5 offset:6144                              ; LR b tile=3 k=1 iter=i+0 to=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[160:163], v[164:167], a[44:47]  ; MFMA m=1 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[156:159], v[168:171], a[80:83]  ; MFMA m=0 n=2 k=0 a=v[156:159] b=v[168:171]
    ds_read_b128 v[224:227], v5 offset:8192                              ; LR b tile=4 k=1 iter=i+0 to=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[160:163], v[168:171], a[84:87]  ; MFMA m=1 n=2 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[120:123], v[156:159], v[172:175], a[120:123] ; MFMA m=0 n=3 k=0 a=v[156:159] b=v[172:175]
    ds_read_b128 v[228:231], v5 offset:10240                             ; LR b tile=5 k=1 iter=i+0 to=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[124:127], v[160:163], v[172:175], a[124:127] ; MFMA m=1 n=3 k=0 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[156:159], v[176:179], a[160:163] ; MFMA m=0 n=4 k=0 a=v[156:159] b=v[176:179]
    ds_read_b128 v[232:235], v5 offset:12288                             ; LR b tile=6 k=1 iter=i+0 to=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[164:167], v[160:163], v[176:179], a[164:167] ; MFMA m=1 n=4 k=0 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[200:203], v[156:159], v[180:183], a[200:203] ; MFMA m=0 n=5 k=0 a=v[156:159] b=v[180:183]
    ds_read_b128 v[236:239], v5 offset:14336                             ; LR b tile=7 k=1 iter=i+0 to=v[236:239]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[160:163], v[180:183], a[204:207] ; MFMA m=1 n=5 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[156:159], v[184:187], a[240:243] ; MFMA m=0 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[160:163], v[184:187], a[244:247] ; MFMA m=1 n=6 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[156:159], v[188:191], v[32:35]  ; MFMA m=0 n=7 k=0 a=v[156:159] b=v[188:191]
    s_waitcnt vmcnt(5) lgkmcnt(4)                                        ; Wait vm=5 lds=4
    v_mfma_f32_16x16x32_bf16 v[36:39], v[160:163], v[188:191], v[36:39]  ; MFMA m=1 n=7 k=0 a=v[160:163] b=v[188:191]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[72:75], v[156:159], v[192:195], v[72:75]  ; MFMA m=0 n=8 k=0 a=v[156:159] b=v[192:195]
    ds_read_b128 v[240:243], v5 offset:16384                             ; LR b tile=8 k=1 iter=i+0 to=v[240:243]
    ds_read_b128 v[244:247], v5 offset:18432                             ; LR b tile=9 k=1 iter=i+0 to=v[244:247]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[160:163], v[192:195], v[76:79]  ; MFMA m=1 n=8 k=0 a=v[160:163] b=v[192:195]
    v_xor_b32 v5, s47, v5                                                ; LRSwap b pointer=1
    v_mfma_f32_16x16x32_bf16 v[112:115], v[156:159], v[196:199], v[112:115] ; MFMA m=0 n=9 k=0 a=v[156:159] b=v[196:199]
    ds_read_b128 v[156:159], v1 offset:4096                              ; LR a tile=2 k=0 iter=i+0 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 v[116:119], v[160:163], v[196:199], v[116:119] ; MFMA m=1 n=9 k=0 a=v[160:163] b=v[196:199]
    ds_read_b128 v[160:163], v1 offset:6144                              ; LR a tile=3 k=0 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[0:3], v[204:207], v[200:203], a[0:3]      ; MFMA m=0 n=0 k=1 a=v[204:207] b=v[200:203]
    ds_read_b128 v[248:251], v1 offset:8192                              ; LR a tile=4 k=0 iter=i+0 to=v[248:251]
    v_mfma_f32_16x16x32_bf16 a[4:7], v[208:211], v[200:203], a[4:7]      ; MFMA m=1 n=0 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[40:43], v[204:207], v[212:215], a[40:43]  ; MFMA m=0 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[208:211], v[212:215], a[44:47]  ; MFMA m=1 n=1 k=1 a=v[208:211] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[80:83], v[204:207], v[216:219], a[80:83]  ; MFMA m=0 n=2 k=1 a=v[204:207] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[208:211], v[216:219], a[84:87]  ; MFMA m=1 n=2 k=1 a=v[208:211] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[120:123], v[204:207], v[220:223], a[120:123] ; MFMA m=0 n=3 k=1 a=v[204:207] b=v[220:223]
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_f32_16x16x32_bf16 a[124:127], v[208:211], v[220:223], a[124:127] ; MFMA m=1 n=3 k=1 a=v[208:211] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[160:163], v[204:207], v[224:227], a[160:163] ; MFMA m=0 n=4 k=1 a=v[204:207] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[164:167], v[208:211], v[224:227], a[164:167] ; MFMA m=1 n=4 k=1 a=v[208:211] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[200:203], v[204:207], v[228:231], a[200:203] ; MFMA m=0 n=5 k=1 a=v[204:207] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[204:207], v[208:211], v[228:231], a[204:207] ; MFMA m=1 n=5 k=1 a=v[208:211] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[204:207], v[232:235], a[240:243] ; MFMA m=0 n=6 k=1 a=v[204:207] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[244:247], v[208:211], v[232:235], a[244:247] ; MFMA m=1 n=6 k=1 a=v[208:211] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[32:35], v[204:207], v[236:239], v[32:35]  ; MFMA m=0 n=7 k=1 a=v[204:207] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[36:39], v[208:211], v[236:239], v[36:39]  ; MFMA m=1 n=7 k=1 a=v[208:211] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[72:75], v[204:207], v[240:243], v[72:75]  ; MFMA m=0 n=8 k=1 a=v[204:207] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[76:79], v[208:211], v[240:243], v[76:79]  ; MFMA m=1 n=8 k=1 a=v[208:211] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[112:115], v[204:207], v[244:247], v[112:115] ; MFMA m=0 n=9 k=1 a=v[204:207] b=v[244:247]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 v[116:119], v[208:211], v[244:247], v[116:119] ; MFMA m=1 n=9 k=1 a=v[208:211] b=v[244:247]
    v_mfma_f32_16x16x32_bf16 a[8:11], v[156:159], v[152:155], a[8:11]    ; MFMA m=2 n=0 k=0 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[12:15], v[160:163], v[152:155], a[12:15]  ; MFMA m=3 n=0 k=0 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[248:251], v[152:155], a[16:19]  ; MFMA m=4 n=0 k=0 a=v[248:251] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[48:51], v[156:159], v[164:167], a[48:51]  ; MFMA m=2 n=1 k=0 a=v[156:159] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[160:163], v[164:167], a[52:55]  ; MFMA m=3 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[248:251], v[164:167], a[56:59]  ; MFMA m=4 n=1 k=0 a=v[248:251] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[156:159], v[168:171], a[88:91]  ; MFMA m=2 n=2 k=0 a=v[156:159] b=v[168:171]
    ds_read_b128 v[204:207], v2 offset:4096                              ; LR a tile=2 k=1 iter=i+0 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[160:163], v[168:171], a[92:95]  ; MFMA m=3 n=2 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[248:251], v[168:171], a[96:99]  ; MFMA m=4 n=2 k=0 a=v[248:251] b=v[168:171]
    ds_read_b128 v[208:211], v2 offset:6144                              ; LR a tile=3 k=1 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[156:159], v[172:175], a[128:131] ; MFMA m=2 n=3 k=0 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[160:163], v[172:175], a[132:135] ; MFMA m=3 n=3 k=0 a=v[160:163] b=v[172:175]
    ds_read_b128 v[252:255], v2 offset:8192                              ; LR a tile=4 k=1 iter=i+0 to=v[252:255]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[248:251], v[172:175], a[136:139] ; MFMA m=4 n=3 k=0 a=v[248:251] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[168:171], v[156:159], v[176:179], a[168:171] ; MFMA m=2 n=4 k=0 a=v[156:159] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[172:175], v[160:163], v[176:179], a[172:175] ; MFMA m=3 n=4 k=0 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[176:179], v[248:251], v[176:179], a[176:179] ; MFMA m=4 n=4 k=0 a=v[248:251] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[156:159], v[180:183], a[208:211] ; MFMA m=2 n=5 k=0 a=v[156:159] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[212:215], v[160:163], v[180:183], a[212:215] ; MFMA m=3 n=5 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[216:219], v[248:251], v[180:183], a[216:219] ; MFMA m=4 n=5 k=0 a=v[248:251] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[248:251], v[156:159], v[184:187], a[248:251] ; MFMA m=2 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[252:255], v[160:163], v[184:187], a[252:255] ; MFMA m=3 n=6 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[248:251], v[184:187], v[8:11]    ; MFMA m=4 n=6 k=0 a=v[248:251] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[40:43], v[156:159], v[188:191], v[40:43]  ; MFMA m=2 n=7 k=0 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[160:163], v[188:191], v[44:47]  ; MFMA m=3 n=7 k=0 a=v[160:163] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[248:251], v[188:191], v[48:51]  ; MFMA m=4 n=7 k=0 a=v[248:251] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[156:159], v[192:195], v[80:83]  ; MFMA m=2 n=8 k=0 a=v[156:159] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[160:163], v[192:195], v[84:87]  ; MFMA m=3 n=8 k=0 a=v[160:163] b=v[192:195]
    s_waitcnt vmcnt(3) lgkmcnt(0)                                        ; Wait vm=3 lds=0
    v_mfma_f32_16x16x32_bf16 v[88:91], v[248:251], v[192:195], v[88:91]  ; MFMA m=4 n=8 k=0 a=v[248:251] b=v[192:195]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[120:123], v[156:159], v[196:199], v[120:123] ; MFMA m=2 n=9 k=0 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[160:163], v[196:199], v[124:127] ; MFMA m=3 n=9 k=0 a=v[160:163] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[248:251], v[196:199], v[128:131] ; MFMA m=4 n=9 k=0 a=v[248:251] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[8:11], v[204:207], v[200:203], a[8:11]    ; MFMA m=2 n=0 k=1 a=v[204:207] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[12:15], v[208:211], v[200:203], a[12:15]  ; MFMA m=3 n=0 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[252:255], v[200:203], a[16:19]  ; MFMA m=4 n=0 k=1 a=v[252:255] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[48:51], v[204:207], v[212:215], a[48:51]  ; MFMA m=2 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[208:211], v[212:215], a[52:55]  ; MFMA m=3 n=1 k=1 a=v[208:211] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[252:255], v[212:215], a[56:59]  ; MFMA m=4 n=1 k=1 a=v[252:255] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[204:207], v[216:219], a[88:91]  ; MFMA m=2 n=2 k=1 a=v[204:207] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[208:211], v[216:219], a[92:95]  ; MFMA m=3 n=2 k=1 a=v[208:211] b=v[216:219]
    ds_read_b128 v[156:159], v1 offset:10240                             ; LR a tile=5 k=0 iter=i+0 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[252:255], v[216:219], a[96:99]  ; MFMA m=4 n=2 k=1 a=v[252:255] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[128:131], v[204:207], v[220:223], a[128:131] ; MFMA m=2 n=3 k=1 a=v[204:207] b=v[220:223]
    ds_read_b128 v[160:163], v1 offset:12288                             ; LR a tile=6 k=0 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[132:135], v[208:211], v[220:223], a[132:135] ; MFMA m=3 n=3 k=1 a=v[208:211] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[136:139], v[252:255], v[220:223], a[136:139] ; MFMA m=4 n=3 k=1 a=v[252:255] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[168:171], v[204:207], v[224:227], a[168:171] ; MFMA m=2 n=4 k=1 a=v[204:207] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[172:175], v[208:211], v[224:227], a[172:175] ; MFMA m=3 n=4 k=1 a=v[208:211] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[176:179], v[252:255], v[224:227], a[176:179] ; MFMA m=4 n=4 k=1 a=v[252:255] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[208:211], v[204:207], v[228:231], a[208:211] ; MFMA m=2 n=5 k=1 a=v[204:207] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[212:215], v[208:211], v[228:231], a[212:215] ; MFMA m=3 n=5 k=1 a=v[208:211] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[216:219], v[252:255], v[228:231], a[216:219] ; MFMA m=4 n=5 k=1 a=v[252:255] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[248:251], v[204:207], v[232:235], a[248:251] ; MFMA m=2 n=6 k=1 a=v[204:207] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 a[252:255], v[208:211], v[232:235], a[252:255] ; MFMA m=3 n=6 k=1 a=v[208:211] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[252:255], v[232:235], v[8:11]    ; MFMA m=4 n=6 k=1 a=v[252:255] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[40:43], v[204:207], v[236:239], v[40:43]  ; MFMA m=2 n=7 k=1 a=v[204:207] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[208:211], v[236:239], v[44:47]  ; MFMA m=3 n=7 k=1 a=v[208:211] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[252:255], v[236:239], v[48:51]  ; MFMA m=4 n=7 k=1 a=v[252:255] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[80:83], v[204:207], v[240:243], v[80:83]  ; MFMA m=2 n=8 k=1 a=v[204:207] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[208:211], v[240:243], v[84:87]  ; MFMA m=3 n=8 k=1 a=v[208:211] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[88:91], v[252:255], v[240:243], v[88:91]  ; MFMA m=4 n=8 k=1 a=v[252:255] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[120:123], v[204:207], v[244:247], v[120:123] ; MFMA m=2 n=9 k=1 a=v[204:207] b=v[244:247]
    ds_read_b128 v[204:207], v2 offset:10240                             ; LR a tile=5 k=1 iter=i+0 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[208:211], v[244:247], v[124:127] ; MFMA m=3 n=9 k=1 a=v[208:211] b=v[244:247]
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 v[128:131], v[252:255], v[244:247], v[128:131] ; MFMA m=4 n=9 k=1 a=v[252:255] b=v[244:247]
    ds_read_b128 v[208:211], v2 offset:12288                             ; LR a tile=6 k=1 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[156:159], v[152:155], a[20:23]  ; MFMA m=5 n=0 k=0 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[160:163], v[152:155], a[24:27]  ; MFMA m=6 n=0 k=0 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[156:159], v[164:167], a[60:63]  ; MFMA m=5 n=1 k=0 a=v[156:159] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[160:163], v[164:167], a[64:67]  ; MFMA m=6 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[156:159], v[168:171], a[100:103] ; MFMA m=5 n=2 k=0 a=v[156:159] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[160:163], v[168:171], a[104:107] ; MFMA m=6 n=2 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[156:159], v[172:175], a[140:143] ; MFMA m=5 n=3 k=0 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[160:163], v[172:175], a[144:147] ; MFMA m=6 n=3 k=0 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[156:159], v[176:179], a[180:183] ; MFMA m=5 n=4 k=0 a=v[156:159] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[160:163], v[176:179], a[184:187] ; MFMA m=6 n=4 k=0 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[220:223], v[156:159], v[180:183], a[220:223] ; MFMA m=5 n=5 k=0 a=v[156:159] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[160:163], v[180:183], a[224:227] ; MFMA m=6 n=5 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[156:159], v[184:187], v[12:15]  ; MFMA m=5 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[160:163], v[184:187], v[16:19]  ; MFMA m=6 n=6 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[156:159], v[188:191], v[52:55]  ; MFMA m=5 n=7 k=0 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[160:163], v[188:191], v[56:59]  ; MFMA m=6 n=7 k=0 a=v[160:163] b=v[188:191]
    s_waitcnt vmcnt(0) lgkmcnt(0)                                        ; Wait vm=0 lds=0
    v_mfma_f32_16x16x32_bf16 v[92:95], v[156:159], v[192:195], v[92:95]  ; MFMA m=5 n=8 k=0 a=v[156:159] b=v[192:195]
    s_barrier                                                            ; Sync
    v_mfma_f32_16x16x32_bf16 v[96:99], v[160:163], v[192:195], v[96:99]  ; MFMA m=6 n=8 k=0 a=v[160:163] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[156:159], v[196:199], v[132:135] ; MFMA m=5 n=9 k=0 a=v[156:159] b=v[196:199]
    ds_read_b128 v[156:159], v1 offset:14336                             ; LR a tile=7 k=0 iter=i+0 to=v[156:159]
    v_mfma_f32_16x16x32_bf16 v[136:139], v[160:163], v[196:199], v[136:139] ; MFMA m=6 n=9 k=0 a=v[160:163] b=v[196:199]
    ds_read_b128 v[160:163], v1 offset:16384                             ; LR a tile=8 k=0 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[204:207], v[200:203], a[20:23]  ; MFMA m=5 n=0 k=1 a=v[204:207] b=v[200:203]
    ds_read_b128 v[248:251], v1 offset:18432                             ; LR a tile=9 k=0 iter=i+0 to=v[248:251]
    v_xor_b32 v1, s44, v1                                                ; LRSwap a pointer=0
    v_mfma_f32_16x16x32_bf16 a[24:27], v[208:211], v[200:203], a[24:27]  ; MFMA m=6 n=0 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[204:207], v[212:215], a[60:63]  ; MFMA m=5 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[208:211], v[212:215], a[64:67]  ; MFMA m=6 n=1 k=1 a=v[208:211] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[100:103], v[204:207], v[216:219], a[100:103] ; MFMA m=5 n=2 k=1 a=v[204:207] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[208:211], v[216:219], a[104:107] ; MFMA m=6 n=2 k=1 a=v[208:211] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[140:143], v[204:207], v[220:223], a[140:143] ; MFMA m=5 n=3 k=1 a=v[204:207] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[208:211], v[220:223], a[144:147] ; MFMA m=6 n=3 k=1 a=v[208:211] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[180:183], v[204:207], v[224:227], a[180:183] ; MFMA m=5 n=4 k=1 a=v[204:207] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[208:211], v[224:227], a[184:187] ; MFMA m=6 n=4 k=1 a=v[208:211] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[220:223], v[204:207], v[228:231], a[220:223] ; MFMA m=5 n=5 k=1 a=v[204:207] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[208:211], v[228:231], a[224:227] ; MFMA m=6 n=5 k=1 a=v[208:211] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[204:207], v[232:235], v[12:15]  ; MFMA m=5 n=6 k=1 a=v[204:207] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[208:211], v[232:235], v[16:19]  ; MFMA m=6 n=6 k=1 a=v[208:211] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[204:207], v[236:239], v[52:55]  ; MFMA m=5 n=7 k=1 a=v[204:207] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[208:211], v[236:239], v[56:59]  ; MFMA m=6 n=7 k=1 a=v[208:211] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[92:95], v[204:207], v[240:243], v[92:95]  ; MFMA m=5 n=8 k=1 a=v[204:207] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[96:99], v[208:211], v[240:243], v[96:99]  ; MFMA m=6 n=8 k=1 a=v[208:211] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[204:207], v[244:247], v[132:135] ; MFMA m=5 n=9 k=1 a=v[204:207] b=v[244:247]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 v[136:139], v[208:211], v[244:247], v[136:139] ; MFMA m=6 n=9 k=1 a=v[208:211] b=v[244:247]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[156:159], v[152:155], a[28:31]  ; MFMA m=7 n=0 k=0 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[160:163], v[152:155], a[32:35]  ; MFMA m=8 n=0 k=0 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[248:251], v[152:155], a[36:39]  ; MFMA m=9 n=0 k=0 a=v[248:251] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[156:159], v[164:167], a[68:71]  ; MFMA m=7 n=1 k=0 a=v[156:159] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[160:163], v[164:167], a[72:75]  ; MFMA m=8 n=1 k=0 a=v[160:163] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[248:251], v[164:167], a[76:79]  ; MFMA m=9 n=1 k=0 a=v[248:251] b=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[156:159], v[168:171], a[108:111] ; MFMA m=7 n=2 k=0 a=v[156:159] b=v[168:171]
    ds_read_b128 v[204:207], v2 offset:14336                             ; LR a tile=7 k=1 iter=i+0 to=v[204:207]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[160:163], v[168:171], a[112:115] ; MFMA m=8 n=2 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[116:119], v[248:251], v[168:171], a[116:119] ; MFMA m=9 n=2 k=0 a=v[248:251] b=v[168:171]
    ds_read_b128 v[208:211], v2 offset:16384                             ; LR a tile=8 k=1 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[156:159], v[172:175], a[148:151] ; MFMA m=7 n=3 k=0 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[160:163], v[172:175], a[152:155] ; MFMA m=8 n=3 k=0 a=v[160:163] b=v[172:175]
    ds_read_b128 v[252:255], v2 offset:18432                             ; LR a tile=9 k=1 iter=i+0 to=v[252:255]
    v_xor_b32 v2, s44, v2                                                ; LRSwap a pointer=1
    v_mfma_f32_16x16x32_bf16 a[156:159], v[248:251], v[172:175], a[156:159] ; MFMA m=9 n=3 k=0 a=v[248:251] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[156:159], v[176:179], a[188:191] ; MFMA m=7 n=4 k=0 a=v[156:159] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[160:163], v[176:179], a[192:195] ; MFMA m=8 n=4 k=0 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[248:251], v[176:179], a[196:199] ; MFMA m=9 n=4 k=0 a=v[248:251] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[156:159], v[180:183], a[228:231] ; MFMA m=7 n=5 k=0 a=v[156:159] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[160:163], v[180:183], a[232:235] ; MFMA m=8 n=5 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[248:251], v[180:183], a[236:239] ; MFMA m=9 n=5 k=0 a=v[248:251] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[156:159], v[184:187], v[20:23]  ; MFMA m=7 n=6 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[160:163], v[184:187], v[24:27]  ; MFMA m=8 n=6 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[248:251], v[184:187], v[28:31]  ; MFMA m=9 n=6 k=0 a=v[248:251] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[156:159], v[188:191], v[60:63]  ; MFMA m=7 n=7 k=0 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[160:163], v[188:191], v[64:67]  ; MFMA m=8 n=7 k=0 a=v[160:163] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[248:251], v[188:191], v[68:71]  ; MFMA m=9 n=7 k=0 a=v[248:251] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[156:159], v[192:195], v[100:103] ; MFMA m=7 n=8 k=0 a=v[156:159] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[160:163], v[192:195], v[104:107] ; MFMA m=8 n=8 k=0 a=v[160:163] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[108:111], v[248:251], v[192:195], v[108:111] ; MFMA m=9 n=8 k=0 a=v[248:251] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[140:143], v[156:159], v[196:199], v[140:143] ; MFMA m=7 n=9 k=0 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[144:147], v[160:163], v[196:199], v[144:147] ; MFMA m=8 n=9 k=0 a=v[160:163] b=v[196:199]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 v[148:151], v[248:251], v[196:199], v[148:151] ; MFMA m=9 n=9 k=0 a=v[248:251] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[204:207], v[200:203], a[28:31]  ; MFMA m=7 n=0 k=1 a=v[204:207] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[208:211], v[200:203], a[32:35]  ; MFMA m=8 n=0 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[252:255], v[200:203], a[36:39]  ; MFMA m=9 n=0 k=1 a=v[252:255] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[204:207], v[212:215], a[68:71]  ; MFMA m=7 n=1 k=1 a=v[204:207] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[208:211], v[212:215], a[72:75]  ; MFMA m=8 n=1 k=1 a=v[208:211] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[252:255], v[212:215], a[76:79]  ; MFMA m=9 n=1 k=1 a=v[252:255] b=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[204:207], v[216:219], a[108:111] ; MFMA m=7 n=2 k=1 a=v[204:207] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[208:211], v[216:219], a[112:115] ; MFMA m=8 n=2 k=1 a=v[208:211] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[116:119], v[252:255], v[216:219], a[116:119] ; MFMA m=9 n=2 k=1 a=v[252:255] b=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[204:207], v[220:223], a[148:151] ; MFMA m=7 n=3 k=1 a=v[204:207] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[208:211], v[220:223], a[152:155] ; MFMA m=8 n=3 k=1 a=v[208:211] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[156:159], v[252:255], v[220:223], a[156:159] ; MFMA m=9 n=3 k=1 a=v[252:255] b=v[220:223]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[204:207], v[224:227], a[188:191] ; MFMA m=7 n=4 k=1 a=v[204:207] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[208:211], v[224:227], a[192:195] ; MFMA m=8 n=4 k=1 a=v[208:211] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[252:255], v[224:227], a[196:199] ; MFMA m=9 n=4 k=1 a=v[252:255] b=v[224:227]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[204:207], v[228:231], a[228:231] ; MFMA m=7 n=5 k=1 a=v[204:207] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[208:211], v[228:231], a[232:235] ; MFMA m=8 n=5 k=1 a=v[208:211] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[252:255], v[228:231], a[236:239] ; MFMA m=9 n=5 k=1 a=v[252:255] b=v[228:231]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[204:207], v[232:235], v[20:23]  ; MFMA m=7 n=6 k=1 a=v[204:207] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[208:211], v[232:235], v[24:27]  ; MFMA m=8 n=6 k=1 a=v[208:211] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[252:255], v[232:235], v[28:31]  ; MFMA m=9 n=6 k=1 a=v[252:255] b=v[232:235]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[204:207], v[236:239], v[60:63]  ; MFMA m=7 n=7 k=1 a=v[204:207] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[208:211], v[236:239], v[64:67]  ; MFMA m=8 n=7 k=1 a=v[208:211] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[252:255], v[236:239], v[68:71]  ; MFMA m=9 n=7 k=1 a=v[252:255] b=v[236:239]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[204:207], v[240:243], v[100:103] ; MFMA m=7 n=8 k=1 a=v[204:207] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[208:211], v[240:243], v[104:107] ; MFMA m=8 n=8 k=1 a=v[208:211] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[108:111], v[252:255], v[240:243], v[108:111] ; MFMA m=9 n=8 k=1 a=v[252:255] b=v[240:243]
    v_mfma_f32_16x16x32_bf16 v[140:143], v[204:207], v[244:247], v[140:143] ; MFMA m=7 n=9 k=1 a=v[204:207] b=v[244:247]
    v_mfma_f32_16x16x32_bf16 v[144:147], v[208:211], v[244:247], v[144:147] ; MFMA m=8 n=9 k=1 a=v[208:211] b=v[244:247]
    v_mfma_f32_16x16x32_bf16 v[148:151], v[252:255], v[244:247], v[148:151] ; MFMA m=9 n=9 k=1 a=v[252:255] b=v[244:247]
.Lbf16_320x320x64.tail:
    s_cmp_le_i32 s23, 0                                                  ; Skip to end if rest <= 0
    s_cbranch_scc1 .Lbf16_320x320x64.end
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
    s_add_u32 m0, s45, 0                                                 ; GRDest b part=0
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], 0 offen lds                        ; GR b part=0 iter=i+0
    s_add_u32 m0, s45, 2048                                              ; GRDest b part=1
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s20 offen lds                      ; GR b part=1 iter=i+0
    s_add_u32 m0, s45, 4096                                              ; GRDest b part=2
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s21 offen lds                      ; GR b part=2 iter=i+0
    s_add_u32 m0, s45, 0x1800                                            ; GRDest b part=3
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s22 offen lds                      ; GR b part=3 iter=i+0
    s_add_u32 m0, s45, 0x2000                                            ; GRDest b part=4
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s41 offen lds                      ; GR b part=4 iter=i+0
    s_add_u32 m0, s45, 0x2800                                            ; GRDest b part=5
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s52 offen lds                      ; GR b part=5 iter=i+0
    s_add_u32 m0, s45, 0x3000                                            ; GRDest b part=6
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s53 offen lds                      ; GR b part=6 iter=i+0
    s_add_u32 m0, s45, 0x3800                                            ; GRDest b part=7
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s54 offen lds                      ; GR b part=7 iter=i+0
    s_add_u32 m0, s45, 0x4000                                            ; GRDest b part=8
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s55 offen lds                      ; GR b part=8 iter=i+0
    s_add_u32 m0, s45, 0x4800                                            ; GRDest b part=9
    s_nop 0
    buffer_load_dwordx4 v3, s[48:51], s56 offen lds                      ; GR b part=9 iter=i+0
    s_mul_i32 s57, s23, 2                                                ; GRLast a to=v[152:155]
    v_mov_b32 v153, s13
    v_sub_u32 v154, s57, 2
    v_mul_lo_u32 v155, v153, s24
    v_add_u32 v155, v155, v154
    buffer_load_ushort v152, v155, s[16:19], 0 offen
    v_and_b32 v155, 127, v154
    v_lshl_add_u32 v153, v153, 7, v155
    v_lshrrev_b32 v155, 3, v153
    v_and_b32 v155, 96, v155
    v_xor_b32 v153, v153, v155
    s_mov_b32 s58, 0x5000
    v_lshrrev_b32 v154, 7, v154
    v_mad_u32_u24 v153, v154, s58, v153
    v_add_u32 v153, s42, v153
    s_mul_i32 s57, s23, 2                                                ; GRLast b to=v[156:159]
    v_mov_b32 v157, s4
    v_sub_u32 v158, s57, 2
    v_mul_lo_u32 v159, v157, s25
    v_add_u32 v159, v159, v158
    buffer_load_ushort v156, v159, s[48:51], 0 offen
    v_and_b32 v159, 127, v158
    v_lshl_add_u32 v157, v157, 7, v159
    v_lshrrev_b32 v159, 3, v157
    v_and_b32 v159, 96, v159
    v_xor_b32 v157, v157, v159
    s_mov_b32 s58, 0x5000
    v_lshrrev_b32 v158, 7, v158
    v_mad_u32_u24 v157, v158, s58, v157
    v_add_u32 v157, s45, v157
    v_mbcnt_lo_u32_b32 v251, -1, 0                                       ; MaskInit a k=0 to=v[248:251]
    v_mbcnt_hi_u32_b32 v251, -1, v251
    v_lshrrev_b32 v251, 4, v251
    v_mul_u32_u24 v251, 64, v251
    s_mul_i32 s57, s23, 8
    v_sub_u32 v248, s57, v251
    v_med3_i32 v248, v248, 0, 16
    v_lshlrev_b32 v248, v248, 1
    v_mad_u32_u24 v248, v248, v248, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v249, s57, v251
    v_med3_i32 v249, v249, 0, 16
    v_lshlrev_b32 v249, v249, 1
    v_mad_u32_u24 v249, v249, v249, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v250, s57, v251
    v_med3_i32 v250, v250, 0, 16
    v_lshlrev_b32 v250, v250, 1
    v_mad_u32_u24 v250, v250, v250, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v251, s57, v251
    v_med3_i32 v251, v251, 0, 16
    v_lshlrev_b32 v251, v251, 1
    v_mad_u32_u24 v251, v251, v251, -1
    v_mbcnt_lo_u32_b32 v255, -1, 0                                       ; MaskInit a k=1 to=v[252:255]
    v_mbcnt_hi_u32_b32 v255, -1, v255
    v_lshrrev_b32 v255, 4, v255
    v_mul_u32_u24 v255, 64, v255
    s_mul_i32 s57, s23, 8
    s_sub_u32 s57, s57, 256
    v_sub_u32 v252, s57, v255
    v_med3_i32 v252, v252, 0, 16
    v_lshlrev_b32 v252, v252, 1
    v_mad_u32_u24 v252, v252, v252, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v253, s57, v255
    v_med3_i32 v253, v253, 0, 16
    v_lshlrev_b32 v253, v253, 1
    v_mad_u32_u24 v253, v253, v253, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v254, s57, v255
    v_med3_i32 v254, v254, 0, 16
    v_lshlrev_b32 v254, v254, 1
    v_mad_u32_u24 v254, v254, v254, -1
    s_sub_u32 s57, s57, 16
    v_sub_u32 v255, s57, v255
    v_med3_i32 v255, v255, 0, 16
    v_lshlrev_b32 v255, v255, 1
    v_mad_u32_u24 v255, v255, v255, -1
    s_waitcnt vmcnt(2)                                                   ; Wait vm=2
    s_barrier                                                            ; Sync
    s_waitcnt vmcnt(1)                                                   ; Wait vm=1
    s_cmp_eq_u32 s40, 0                                                  ; Patch a from=v[152:155]
    s_cselect_b64 exec, 1, 0
    ds_write_b16 v153, v152
    s_mov_b64 exec, -1
    s_waitcnt vmcnt(0)                                                   ; Wait vm=0
    s_cmp_eq_u32 s3, 0                                                   ; Patch b from=v[156:159]
    s_cselect_b64 exec, 1, 0
    ds_write_b16 v157, v156
    s_mov_b64 exec, -1
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    s_barrier                                                            ; Sync
    ds_read_b128 v[152:155], v4                                          ; LR b tile=0 k=0 iter=i+0 to=v[152:155]
    ds_read_b128 v[156:159], v1                                          ; LR a tile=0 k=0 iter=i+0 to=v[156:159]
    ds_read_b128 v[160:163], v1 offset:2048                              ; LR a tile=1 k=0 iter=i+0 to=v[160:163]
    ds_read_b128 v[164:167], v1 offset:4096                              ; LR a tile=2 k=0 iter=i+0 to=v[164:167]
    ds_read_b128 v[168:171], v4 offset:2048                              ; LR b tile=1 k=0 iter=i+0 to=v[168:171]
    ds_read_b128 v[172:175], v4 offset:4096                              ; LR b tile=2 k=0 iter=i+0 to=v[172:175]
    ds_read_b128 v[176:179], v4 offset:6144                              ; LR b tile=3 k=0 iter=i+0 to=v[176:179]
    ds_read_b128 v[180:183], v4 offset:8192                              ; LR b tile=4 k=0 iter=i+0 to=v[180:183]
    s_waitcnt lgkmcnt(6)                                                 ; Wait lds=6
    v_and_b32 v152, v152, v248                                           ; Mask b tile=0 k=0 pair=0 in=v[152:155] with=v[248:251]
    v_and_b32 v153, v153, v249
    v_and_b32 v156, v156, v248                                           ; Mask a tile=0 k=0 pair=0 in=v[156:159] with=v[248:251]
    v_and_b32 v157, v157, v249
    v_and_b32 v154, v154, v250                                           ; Mask b tile=0 k=0 pair=1 in=v[152:155] with=v[248:251]
    v_and_b32 v155, v155, v251
    v_and_b32 v158, v158, v250                                           ; Mask a tile=0 k=0 pair=1 in=v[156:159] with=v[248:251]
    v_and_b32 v159, v159, v251
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[0:3], v[156:159], v[152:155], a[0:3]      ; MFMA m=0 n=0 k=0 a=v[156:159] b=v[152:155]
    v_and_b32 v160, v160, v248                                           ; Mask a tile=1 k=0 pair=0 in=v[160:163] with=v[248:251]
    v_and_b32 v161, v161, v249
    v_and_b32 v162, v162, v250                                           ; Mask a tile=1 k=0 pair=1 in=v[160:163] with=v[248:251]
    v_and_b32 v163, v163, v251
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[4:7], v[160:163], v[152:155], a[4:7]      ; MFMA m=1 n=0 k=0 a=v[160:163] b=v[152:155]
    v_and_b32 v164, v164, v248                                           ; Mask a tile=2 k=0 pair=0 in=v[164:167] with=v[248:251]
    v_and_b32 v165, v165, v249
    v_and_b32 v166, v166, v250                                           ; Mask a tile=2 k=0 pair=1 in=v[164:167] with=v[248:251]
    v_and_b32 v167, v167, v251
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    ds_read_b128 v[184:187], v4 offset:10240                             ; LR b tile=5 k=0 iter=i+0 to=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[8:11], v[164:167], v[152:155], a[8:11]    ; MFMA m=2 n=0 k=0 a=v[164:167] b=v[152:155]
    v_and_b32 v168, v168, v248                                           ; Mask b tile=1 k=0 pair=0 in=v[168:171] with=v[248:251]
    v_and_b32 v169, v169, v249
    v_and_b32 v170, v170, v250                                           ; Mask b tile=1 k=0 pair=1 in=v[168:171] with=v[248:251]
    v_and_b32 v171, v171, v251
    s_nop 1
    v_mfma_f32_16x16x32_bf16 a[40:43], v[156:159], v[168:171], a[40:43]  ; MFMA m=0 n=1 k=0 a=v[156:159] b=v[168:171]
    ds_read_b128 v[188:191], v4 offset:12288                             ; LR b tile=6 k=0 iter=i+0 to=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[160:163], v[168:171], a[44:47]  ; MFMA m=1 n=1 k=0 a=v[160:163] b=v[168:171]
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    v_mfma_f32_16x16x32_bf16 a[48:51], v[164:167], v[168:171], a[48:51]  ; MFMA m=2 n=1 k=0 a=v[164:167] b=v[168:171]
    v_and_b32 v172, v172, v248                                           ; Mask b tile=2 k=0 pair=0 in=v[172:175] with=v[248:251]
    v_and_b32 v173, v173, v249
    v_and_b32 v174, v174, v250                                           ; Mask b tile=2 k=0 pair=1 in=v[172:175] with=v[248:251]
    v_and_b32 v175, v175, v251
    ds_read_b128 v[192:195], v4 offset:14336                             ; LR b tile=7 k=0 iter=i+0 to=v[192:195]
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[80:83], v[156:159], v[172:175], a[80:83]  ; MFMA m=0 n=2 k=0 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[160:163], v[172:175], a[84:87]  ; MFMA m=1 n=2 k=0 a=v[160:163] b=v[172:175]
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    ds_read_b128 v[196:199], v4 offset:16384                             ; LR b tile=8 k=0 iter=i+0 to=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[164:167], v[172:175], a[88:91]  ; MFMA m=2 n=2 k=0 a=v[164:167] b=v[172:175]
    v_and_b32 v176, v176, v248                                           ; Mask b tile=3 k=0 pair=0 in=v[176:179] with=v[248:251]
    v_and_b32 v177, v177, v249
    v_and_b32 v178, v178, v250                                           ; Mask b tile=3 k=0 pair=1 in=v[176:179] with=v[248:251]
    v_and_b32 v179, v179, v251
    s_nop 1
    v_mfma_f32_16x16x32_bf16 a[120:123], v[156:159], v[176:179], a[120:123] ; MFMA m=0 n=3 k=0 a=v[156:159] b=v[176:179]
    ds_read_b128 v[200:203], v4 offset:18432                             ; LR b tile=9 k=0 iter=i+0 to=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[124:127], v[160:163], v[176:179], a[124:127] ; MFMA m=1 n=3 k=0 a=v[160:163] b=v[176:179]
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    v_mfma_f32_16x16x32_bf16 a[128:131], v[164:167], v[176:179], a[128:131] ; MFMA m=2 n=3 k=0 a=v[164:167] b=v[176:179]
    v_and_b32 v180, v180, v248                                           ; Mask b tile=4 k=0 pair=0 in=v[180:183] with=v[248:251]
    v_and_b32 v181, v181, v249
    v_and_b32 v182, v182, v250                                           ; Mask b tile=4 k=0 pair=1 in=v[180:183] with=v[248:251]
    v_and_b32 v183, v183, v251
    ds_read_b128 v[204:207], v1 offset:6144                              ; LR a tile=3 k=0 iter=i+0 to=v[204:207]
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[160:163], v[156:159], v[180:183], a[160:163] ; MFMA m=0 n=4 k=0 a=v[156:159] b=v[180:183]
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    v_mfma_f32_16x16x32_bf16 a[164:167], v[160:163], v[180:183], a[164:167] ; MFMA m=1 n=4 k=0 a=v[160:163] b=v[180:183]
    v_and_b32 v184, v184, v248                                           ; Mask b tile=5 k=0 pair=0 in=v[184:187] with=v[248:251]
    v_and_b32 v185, v185, v249
    v_mfma_f32_16x16x32_bf16 a[168:171], v[164:167], v[180:183], a[168:171] ; MFMA m=2 n=4 k=0 a=v[164:167] b=v[180:183]
    v_and_b32 v186, v186, v250                                           ; Mask b tile=5 k=0 pair=1 in=v[184:187] with=v[248:251]
    v_and_b32 v187, v187, v251
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    ds_read_b128 v[208:211], v1 offset:8192                              ; LR a tile=4 k=0 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[200:203], v[156:159], v[184:187], a[200:203] ; MFMA m=0 n=5 k=0 a=v[156:159] b=v[184:187]
    v_and_b32 v188, v188, v248                                           ; Mask b tile=6 k=0 pair=0 in=v[188:191] with=v[248:251]
    v_and_b32 v189, v189, v249
    v_mfma_f32_16x16x32_bf16 a[204:207], v[160:163], v[184:187], a[204:207] ; MFMA m=1 n=5 k=0 a=v[160:163] b=v[184:187]
    v_and_b32 v190, v190, v250                                           ; Mask b tile=6 k=0 pair=1 in=v[188:191] with=v[248:251]
    v_and_b32 v191, v191, v251
    v_mfma_f32_16x16x32_bf16 a[208:211], v[164:167], v[184:187], a[208:211] ; MFMA m=2 n=5 k=0 a=v[164:167] b=v[184:187]
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    ds_read_b128 v[212:215], v1 offset:10240                             ; LR a tile=5 k=0 iter=i+0 to=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[156:159], v[188:191], a[240:243] ; MFMA m=0 n=6 k=0 a=v[156:159] b=v[188:191]
    v_and_b32 v192, v192, v248                                           ; Mask b tile=7 k=0 pair=0 in=v[192:195] with=v[248:251]
    v_and_b32 v193, v193, v249
    v_mfma_f32_16x16x32_bf16 a[244:247], v[160:163], v[188:191], a[244:247] ; MFMA m=1 n=6 k=0 a=v[160:163] b=v[188:191]
    v_and_b32 v194, v194, v250                                           ; Mask b tile=7 k=0 pair=1 in=v[192:195] with=v[248:251]
    v_and_b32 v195, v195, v251
    v_mfma_f32_16x16x32_bf16 a[248:251], v[164:167], v[188:191], a[248:251] ; MFMA m=2 n=6 k=0 a=v[164:167] b=v[188:191]
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_f32_16x16x32_bf16 v[32:35], v[156:159], v[192:195], v[32:35]  ; MFMA m=0 n=7 k=0 a=v[156:159] b=v[192:195]
    v_and_b32 v196, v196, v248                                           ; Mask b tile=8 k=0 pair=0 in=v[196:199] with=v[248:251]
    v_and_b32 v197, v197, v249
    v_mfma_f32_16x16x32_bf16 v[36:39], v[160:163], v[192:195], v[36:39]  ; MFMA m=1 n=7 k=0 a=v[160:163] b=v[192:195]
    v_and_b32 v198, v198, v250                                           ; Mask b tile=8 k=0 pair=1 in=v[196:199] with=v[248:251]
    v_and_b32 v199, v199, v251
    v_mfma_f32_16x16x32_bf16 v[40:43], v[164:167], v[192:195], v[40:43]  ; MFMA m=2 n=7 k=0 a=v[164:167] b=v[192:195]
    v_and_b32 v200, v200, v248                                           ; Mask b tile=9 k=0 pair=0 in=v[200:203] with=v[248:251]
    v_and_b32 v201, v201, v249
    v_mfma_f32_16x16x32_bf16 v[72:75], v[156:159], v[196:199], v[72:75]  ; MFMA m=0 n=8 k=0 a=v[156:159] b=v[196:199]
    v_and_b32 v202, v202, v250                                           ; Mask b tile=9 k=0 pair=1 in=v[200:203] with=v[248:251]
    v_and_b32 v203, v203, v251
    v_mfma_f32_16x16x32_bf16 v[76:79], v[160:163], v[196:199], v[76:79]  ; MFMA m=1 n=8 k=0 a=v[160:163] b=v[196:199]
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 v[80:83], v[164:167], v[196:199], v[80:83]  ; MFMA m=2 n=8 k=0 a=v[164:167] b=v[196:199]
    v_and_b32 v204, v204, v248                                           ; Mask a tile=3 k=0 pair=0 in=v[204:207] with=v[248:251]
    v_and_b32 v205, v205, v249
    v_mfma_f32_16x16x32_bf16 v[112:115], v[156:159], v[200:203], v[112:115] ; MFMA m=0 n=9 k=0 a=v[156:159] b=v[200:203]
    v_and_b32 v206, v206, v250                                           ; Mask a tile=3 k=0 pair=1 in=v[204:207] with=v[248:251]
    v_and_b32 v207, v207, v251
    v_mfma_f32_16x16x32_bf16 v[116:119], v[160:163], v[200:203], v[116:119] ; MFMA m=1 n=9 k=0 a=v[160:163] b=v[200:203]
    v_and_b32 v208, v208, v248                                           ; Mask a tile=4 k=0 pair=0 in=v[208:211] with=v[248:251]
    v_and_b32 v209, v209, v249
    v_mfma_f32_16x16x32_bf16 v[120:123], v[164:167], v[200:203], v[120:123] ; MFMA m=2 n=9 k=0 a=v[164:167] b=v[200:203]
    v_and_b32 v210, v210, v250                                           ; Mask a tile=4 k=0 pair=1 in=v[208:211] with=v[248:251]
    v_and_b32 v211, v211, v251
    v_mfma_f32_16x16x32_bf16 a[12:15], v[204:207], v[152:155], a[12:15]  ; MFMA m=3 n=0 k=0 a=v[204:207] b=v[152:155]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    ds_read_b128 v[216:219], v1 offset:12288                             ; LR a tile=6 k=0 iter=i+0 to=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[208:211], v[152:155], a[16:19]  ; MFMA m=4 n=0 k=0 a=v[208:211] b=v[152:155]
    v_and_b32 v212, v212, v248                                           ; Mask a tile=5 k=0 pair=0 in=v[212:215] with=v[248:251]
    v_and_b32 v213, v213, v249
    v_and_b32 v214, v214, v250                                           ; Mask a tile=5 k=0 pair=1 in=v[212:215] with=v[248:251]
    v_and_b32 v215, v215, v251
    ds_read_b128 v[156:159], v1 offset:14336                             ; LR a tile=7 k=0 iter=i+0 to=v[156:159]
    ds_read_b128 v[160:163], v1 offset:16384                             ; LR a tile=8 k=0 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[212:215], v[152:155], a[20:23]  ; MFMA m=5 n=0 k=0 a=v[212:215] b=v[152:155]
    ds_read_b128 v[164:167], v1 offset:18432                             ; LR a tile=9 k=0 iter=i+0 to=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[204:207], v[168:171], a[52:55]  ; MFMA m=3 n=1 k=0 a=v[204:207] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[208:211], v[168:171], a[56:59]  ; MFMA m=4 n=1 k=0 a=v[208:211] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[212:215], v[168:171], a[60:63]  ; MFMA m=5 n=1 k=0 a=v[212:215] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[204:207], v[172:175], a[92:95]  ; MFMA m=3 n=2 k=0 a=v[204:207] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[208:211], v[172:175], a[96:99]  ; MFMA m=4 n=2 k=0 a=v[208:211] b=v[172:175]
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_f32_16x16x32_bf16 a[100:103], v[212:215], v[172:175], a[100:103] ; MFMA m=5 n=2 k=0 a=v[212:215] b=v[172:175]
    v_and_b32 v216, v216, v248                                           ; Mask a tile=6 k=0 pair=0 in=v[216:219] with=v[248:251]
    v_and_b32 v217, v217, v249
    v_mfma_f32_16x16x32_bf16 a[132:135], v[204:207], v[176:179], a[132:135] ; MFMA m=3 n=3 k=0 a=v[204:207] b=v[176:179]
    v_and_b32 v218, v218, v250                                           ; Mask a tile=6 k=0 pair=1 in=v[216:219] with=v[248:251]
    v_and_b32 v219, v219, v251
    v_mfma_f32_16x16x32_bf16 a[136:139], v[208:211], v[176:179], a[136:139] ; MFMA m=4 n=3 k=0 a=v[208:211] b=v[176:179]
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 a[140:143], v[212:215], v[176:179], a[140:143] ; MFMA m=5 n=3 k=0 a=v[212:215] b=v[176:179]
    v_and_b32 v156, v156, v248                                           ; Mask a tile=7 k=0 pair=0 in=v[156:159] with=v[248:251]
    v_and_b32 v157, v157, v249
    v_mfma_f32_16x16x32_bf16 a[172:175], v[204:207], v[180:183], a[172:175] ; MFMA m=3 n=4 k=0 a=v[204:207] b=v[180:183]
    v_and_b32 v158, v158, v250                                           ; Mask a tile=7 k=0 pair=1 in=v[156:159] with=v[248:251]
    v_and_b32 v159, v159, v251
    v_mfma_f32_16x16x32_bf16 a[176:179], v[208:211], v[180:183], a[176:179] ; MFMA m=4 n=4 k=0 a=v[208:211] b=v[180:183]
    v_and_b32 v160, v160, v248                                           ; Mask a tile=8 k=0 pair=0 in=v[160:163] with=v[248:251]
    v_and_b32 v161, v161, v249
    v_mfma_f32_16x16x32_bf16 a[180:183], v[212:215], v[180:183], a[180:183] ; MFMA m=5 n=4 k=0 a=v[212:215] b=v[180:183]
    v_and_b32 v162, v162, v250                                           ; Mask a tile=8 k=0 pair=1 in=v[160:163] with=v[248:251]
    v_and_b32 v163, v163, v251
    v_mfma_f32_16x16x32_bf16 a[212:215], v[204:207], v[184:187], a[212:215] ; MFMA m=3 n=5 k=0 a=v[204:207] b=v[184:187]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 a[216:219], v[208:211], v[184:187], a[216:219] ; MFMA m=4 n=5 k=0 a=v[208:211] b=v[184:187]
    v_and_b32 v164, v164, v248                                           ; Mask a tile=9 k=0 pair=0 in=v[164:167] with=v[248:251]
    v_and_b32 v165, v165, v249
    v_mfma_f32_16x16x32_bf16 a[220:223], v[212:215], v[184:187], a[220:223] ; MFMA m=5 n=5 k=0 a=v[212:215] b=v[184:187]
    v_and_b32 v166, v166, v250                                           ; Mask a tile=9 k=0 pair=1 in=v[164:167] with=v[248:251]
    v_and_b32 v167, v167, v251
    v_mfma_f32_16x16x32_bf16 a[252:255], v[204:207], v[188:191], a[252:255] ; MFMA m=3 n=6 k=0 a=v[204:207] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[208:211], v[188:191], v[8:11]    ; MFMA m=4 n=6 k=0 a=v[208:211] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[212:215], v[188:191], v[12:15]  ; MFMA m=5 n=6 k=0 a=v[212:215] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[204:207], v[192:195], v[44:47]  ; MFMA m=3 n=7 k=0 a=v[204:207] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[208:211], v[192:195], v[48:51]  ; MFMA m=4 n=7 k=0 a=v[208:211] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[212:215], v[192:195], v[52:55]  ; MFMA m=5 n=7 k=0 a=v[212:215] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[204:207], v[196:199], v[84:87]  ; MFMA m=3 n=8 k=0 a=v[204:207] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[88:91], v[208:211], v[196:199], v[88:91]  ; MFMA m=4 n=8 k=0 a=v[208:211] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[92:95], v[212:215], v[196:199], v[92:95]  ; MFMA m=5 n=8 k=0 a=v[212:215] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[204:207], v[200:203], v[124:127] ; MFMA m=3 n=9 k=0 a=v[204:207] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[208:211], v[200:203], v[128:131] ; MFMA m=4 n=9 k=0 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[212:215], v[200:203], v[132:135] ; MFMA m=5 n=9 k=0 a=v[212:215] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[216:219], v[152:155], a[24:27]  ; MFMA m=6 n=0 k=0 a=v[216:219] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[156:159], v[152:155], a[28:31]  ; MFMA m=7 n=0 k=0 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[160:163], v[152:155], a[32:35]  ; MFMA m=8 n=0 k=0 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[164:167], v[152:155], a[36:39]  ; MFMA m=9 n=0 k=0 a=v[164:167] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[216:219], v[168:171], a[64:67]  ; MFMA m=6 n=1 k=0 a=v[216:219] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[156:159], v[168:171], a[68:71]  ; MFMA m=7 n=1 k=0 a=v[156:159] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[160:163], v[168:171], a[72:75]  ; MFMA m=8 n=1 k=0 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[164:167], v[168:171], a[76:79]  ; MFMA m=9 n=1 k=0 a=v[164:167] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[216:219], v[172:175], a[104:107] ; MFMA m=6 n=2 k=0 a=v[216:219] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[156:159], v[172:175], a[108:111] ; MFMA m=7 n=2 k=0 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[160:163], v[172:175], a[112:115] ; MFMA m=8 n=2 k=0 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[116:119], v[164:167], v[172:175], a[116:119] ; MFMA m=9 n=2 k=0 a=v[164:167] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[216:219], v[176:179], a[144:147] ; MFMA m=6 n=3 k=0 a=v[216:219] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[156:159], v[176:179], a[148:151] ; MFMA m=7 n=3 k=0 a=v[156:159] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[160:163], v[176:179], a[152:155] ; MFMA m=8 n=3 k=0 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[156:159], v[164:167], v[176:179], a[156:159] ; MFMA m=9 n=3 k=0 a=v[164:167] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[216:219], v[180:183], a[184:187] ; MFMA m=6 n=4 k=0 a=v[216:219] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[156:159], v[180:183], a[188:191] ; MFMA m=7 n=4 k=0 a=v[156:159] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[160:163], v[180:183], a[192:195] ; MFMA m=8 n=4 k=0 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[164:167], v[180:183], a[196:199] ; MFMA m=9 n=4 k=0 a=v[164:167] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[216:219], v[184:187], a[224:227] ; MFMA m=6 n=5 k=0 a=v[216:219] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[156:159], v[184:187], a[228:231] ; MFMA m=7 n=5 k=0 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[160:163], v[184:187], a[232:235] ; MFMA m=8 n=5 k=0 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[164:167], v[184:187], a[236:239] ; MFMA m=9 n=5 k=0 a=v[164:167] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[216:219], v[188:191], v[16:19]  ; MFMA m=6 n=6 k=0 a=v[216:219] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[156:159], v[188:191], v[20:23]  ; MFMA m=7 n=6 k=0 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[160:163], v[188:191], v[24:27]  ; MFMA m=8 n=6 k=0 a=v[160:163] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[164:167], v[188:191], v[28:31]  ; MFMA m=9 n=6 k=0 a=v[164:167] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[216:219], v[192:195], v[56:59]  ; MFMA m=6 n=7 k=0 a=v[216:219] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[156:159], v[192:195], v[60:63]  ; MFMA m=7 n=7 k=0 a=v[156:159] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[160:163], v[192:195], v[64:67]  ; MFMA m=8 n=7 k=0 a=v[160:163] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[164:167], v[192:195], v[68:71]  ; MFMA m=9 n=7 k=0 a=v[164:167] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[96:99], v[216:219], v[196:199], v[96:99]  ; MFMA m=6 n=8 k=0 a=v[216:219] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[156:159], v[196:199], v[100:103] ; MFMA m=7 n=8 k=0 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[160:163], v[196:199], v[104:107] ; MFMA m=8 n=8 k=0 a=v[160:163] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[108:111], v[164:167], v[196:199], v[108:111] ; MFMA m=9 n=8 k=0 a=v[164:167] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[136:139], v[216:219], v[200:203], v[136:139] ; MFMA m=6 n=9 k=0 a=v[216:219] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[140:143], v[156:159], v[200:203], v[140:143] ; MFMA m=7 n=9 k=0 a=v[156:159] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[144:147], v[160:163], v[200:203], v[144:147] ; MFMA m=8 n=9 k=0 a=v[160:163] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[148:151], v[164:167], v[200:203], v[148:151] ; MFMA m=9 n=9 k=0 a=v[164:167] b=v[200:203]
    s_cmp_le_i32 s23, 32                                                 ; Skip to end if rest <= 32
    s_cbranch_scc1 .Lbf16_320x320x64.end
    ds_read_b128 v[152:155], v5                                          ; LR b tile=0 k=1 iter=i+0 to=v[152:155]
    ds_read_b128 v[156:159], v2                                          ; LR a tile=0 k=1 iter=i+0 to=v[156:159]
    ds_read_b128 v[160:163], v2 offset:2048                              ; LR a tile=1 k=1 iter=i+0 to=v[160:163]
    ds_read_b128 v[164:167], v2 offset:4096                              ; LR a tile=2 k=1 iter=i+0 to=v[164:167]
    ds_read_b128 v[168:171], v5 offset:2048                              ; LR b tile=1 k=1 iter=i+0 to=v[168:171]
    ds_read_b128 v[172:175], v5 offset:4096                              ; LR b tile=2 k=1 iter=i+0 to=v[172:175]
    ds_read_b128 v[176:179], v5 offset:6144                              ; LR b tile=3 k=1 iter=i+0 to=v[176:179]
    ds_read_b128 v[180:183], v5 offset:8192                              ; LR b tile=4 k=1 iter=i+0 to=v[180:183]
    s_waitcnt lgkmcnt(6)                                                 ; Wait lds=6
    v_and_b32 v152, v152, v252                                           ; Mask b tile=0 k=1 pair=0 in=v[152:155] with=v[252:255]
    v_and_b32 v153, v153, v253
    v_and_b32 v156, v156, v252                                           ; Mask a tile=0 k=1 pair=0 in=v[156:159] with=v[252:255]
    v_and_b32 v157, v157, v253
    v_and_b32 v154, v154, v254                                           ; Mask b tile=0 k=1 pair=1 in=v[152:155] with=v[252:255]
    v_and_b32 v155, v155, v255
    v_and_b32 v158, v158, v254                                           ; Mask a tile=0 k=1 pair=1 in=v[156:159] with=v[252:255]
    v_and_b32 v159, v159, v255
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[0:3], v[156:159], v[152:155], a[0:3]      ; MFMA m=0 n=0 k=1 a=v[156:159] b=v[152:155]
    v_and_b32 v160, v160, v252                                           ; Mask a tile=1 k=1 pair=0 in=v[160:163] with=v[252:255]
    v_and_b32 v161, v161, v253
    v_and_b32 v162, v162, v254                                           ; Mask a tile=1 k=1 pair=1 in=v[160:163] with=v[252:255]
    v_and_b32 v163, v163, v255
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[4:7], v[160:163], v[152:155], a[4:7]      ; MFMA m=1 n=0 k=1 a=v[160:163] b=v[152:155]
    v_and_b32 v164, v164, v252                                           ; Mask a tile=2 k=1 pair=0 in=v[164:167] with=v[252:255]
    v_and_b32 v165, v165, v253
    v_and_b32 v166, v166, v254                                           ; Mask a tile=2 k=1 pair=1 in=v[164:167] with=v[252:255]
    v_and_b32 v167, v167, v255
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    ds_read_b128 v[184:187], v5 offset:10240                             ; LR b tile=5 k=1 iter=i+0 to=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[8:11], v[164:167], v[152:155], a[8:11]    ; MFMA m=2 n=0 k=1 a=v[164:167] b=v[152:155]
    v_and_b32 v168, v168, v252                                           ; Mask b tile=1 k=1 pair=0 in=v[168:171] with=v[252:255]
    v_and_b32 v169, v169, v253
    v_and_b32 v170, v170, v254                                           ; Mask b tile=1 k=1 pair=1 in=v[168:171] with=v[252:255]
    v_and_b32 v171, v171, v255
    s_nop 1
    v_mfma_f32_16x16x32_bf16 a[40:43], v[156:159], v[168:171], a[40:43]  ; MFMA m=0 n=1 k=1 a=v[156:159] b=v[168:171]
    ds_read_b128 v[188:191], v5 offset:12288                             ; LR b tile=6 k=1 iter=i+0 to=v[188:191]
    v_mfma_f32_16x16x32_bf16 a[44:47], v[160:163], v[168:171], a[44:47]  ; MFMA m=1 n=1 k=1 a=v[160:163] b=v[168:171]
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    v_mfma_f32_16x16x32_bf16 a[48:51], v[164:167], v[168:171], a[48:51]  ; MFMA m=2 n=1 k=1 a=v[164:167] b=v[168:171]
    v_and_b32 v172, v172, v252                                           ; Mask b tile=2 k=1 pair=0 in=v[172:175] with=v[252:255]
    v_and_b32 v173, v173, v253
    v_and_b32 v174, v174, v254                                           ; Mask b tile=2 k=1 pair=1 in=v[172:175] with=v[252:255]
    v_and_b32 v175, v175, v255
    ds_read_b128 v[192:195], v5 offset:14336                             ; LR b tile=7 k=1 iter=i+0 to=v[192:195]
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[80:83], v[156:159], v[172:175], a[80:83]  ; MFMA m=0 n=2 k=1 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[84:87], v[160:163], v[172:175], a[84:87]  ; MFMA m=1 n=2 k=1 a=v[160:163] b=v[172:175]
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    ds_read_b128 v[196:199], v5 offset:16384                             ; LR b tile=8 k=1 iter=i+0 to=v[196:199]
    v_mfma_f32_16x16x32_bf16 a[88:91], v[164:167], v[172:175], a[88:91]  ; MFMA m=2 n=2 k=1 a=v[164:167] b=v[172:175]
    v_and_b32 v176, v176, v252                                           ; Mask b tile=3 k=1 pair=0 in=v[176:179] with=v[252:255]
    v_and_b32 v177, v177, v253
    v_and_b32 v178, v178, v254                                           ; Mask b tile=3 k=1 pair=1 in=v[176:179] with=v[252:255]
    v_and_b32 v179, v179, v255
    s_nop 1
    v_mfma_f32_16x16x32_bf16 a[120:123], v[156:159], v[176:179], a[120:123] ; MFMA m=0 n=3 k=1 a=v[156:159] b=v[176:179]
    ds_read_b128 v[200:203], v5 offset:18432                             ; LR b tile=9 k=1 iter=i+0 to=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[124:127], v[160:163], v[176:179], a[124:127] ; MFMA m=1 n=3 k=1 a=v[160:163] b=v[176:179]
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    v_mfma_f32_16x16x32_bf16 a[128:131], v[164:167], v[176:179], a[128:131] ; MFMA m=2 n=3 k=1 a=v[164:167] b=v[176:179]
    v_and_b32 v180, v180, v252                                           ; Mask b tile=4 k=1 pair=0 in=v[180:183] with=v[252:255]
    v_and_b32 v181, v181, v253
    v_and_b32 v182, v182, v254                                           ; Mask b tile=4 k=1 pair=1 in=v[180:183] with=v[252:255]
    v_and_b32 v183, v183, v255
    ds_read_b128 v[204:207], v2 offset:6144                              ; LR a tile=3 k=1 iter=i+0 to=v[204:207]
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[160:163], v[156:159], v[180:183], a[160:163] ; MFMA m=0 n=4 k=1 a=v[156:159] b=v[180:183]
    s_waitcnt lgkmcnt(5)                                                 ; Wait lds=5
    v_mfma_f32_16x16x32_bf16 a[164:167], v[160:163], v[180:183], a[164:167] ; MFMA m=1 n=4 k=1 a=v[160:163] b=v[180:183]
    v_and_b32 v184, v184, v252                                           ; Mask b tile=5 k=1 pair=0 in=v[184:187] with=v[252:255]
    v_and_b32 v185, v185, v253
    v_mfma_f32_16x16x32_bf16 a[168:171], v[164:167], v[180:183], a[168:171] ; MFMA m=2 n=4 k=1 a=v[164:167] b=v[180:183]
    v_and_b32 v186, v186, v254                                           ; Mask b tile=5 k=1 pair=1 in=v[184:187] with=v[252:255]
    v_and_b32 v187, v187, v255
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    ds_read_b128 v[208:211], v2 offset:8192                              ; LR a tile=4 k=1 iter=i+0 to=v[208:211]
    v_mfma_f32_16x16x32_bf16 a[200:203], v[156:159], v[184:187], a[200:203] ; MFMA m=0 n=5 k=1 a=v[156:159] b=v[184:187]
    v_and_b32 v188, v188, v252                                           ; Mask b tile=6 k=1 pair=0 in=v[188:191] with=v[252:255]
    v_and_b32 v189, v189, v253
    v_mfma_f32_16x16x32_bf16 a[204:207], v[160:163], v[184:187], a[204:207] ; MFMA m=1 n=5 k=1 a=v[160:163] b=v[184:187]
    v_and_b32 v190, v190, v254                                           ; Mask b tile=6 k=1 pair=1 in=v[188:191] with=v[252:255]
    v_and_b32 v191, v191, v255
    v_mfma_f32_16x16x32_bf16 a[208:211], v[164:167], v[184:187], a[208:211] ; MFMA m=2 n=5 k=1 a=v[164:167] b=v[184:187]
    s_waitcnt lgkmcnt(4)                                                 ; Wait lds=4
    ds_read_b128 v[212:215], v2 offset:10240                             ; LR a tile=5 k=1 iter=i+0 to=v[212:215]
    v_mfma_f32_16x16x32_bf16 a[240:243], v[156:159], v[188:191], a[240:243] ; MFMA m=0 n=6 k=1 a=v[156:159] b=v[188:191]
    v_and_b32 v192, v192, v252                                           ; Mask b tile=7 k=1 pair=0 in=v[192:195] with=v[252:255]
    v_and_b32 v193, v193, v253
    v_mfma_f32_16x16x32_bf16 a[244:247], v[160:163], v[188:191], a[244:247] ; MFMA m=1 n=6 k=1 a=v[160:163] b=v[188:191]
    v_and_b32 v194, v194, v254                                           ; Mask b tile=7 k=1 pair=1 in=v[192:195] with=v[252:255]
    v_and_b32 v195, v195, v255
    v_mfma_f32_16x16x32_bf16 a[248:251], v[164:167], v[188:191], a[248:251] ; MFMA m=2 n=6 k=1 a=v[164:167] b=v[188:191]
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_f32_16x16x32_bf16 v[32:35], v[156:159], v[192:195], v[32:35]  ; MFMA m=0 n=7 k=1 a=v[156:159] b=v[192:195]
    v_and_b32 v196, v196, v252                                           ; Mask b tile=8 k=1 pair=0 in=v[196:199] with=v[252:255]
    v_and_b32 v197, v197, v253
    v_mfma_f32_16x16x32_bf16 v[36:39], v[160:163], v[192:195], v[36:39]  ; MFMA m=1 n=7 k=1 a=v[160:163] b=v[192:195]
    v_and_b32 v198, v198, v254                                           ; Mask b tile=8 k=1 pair=1 in=v[196:199] with=v[252:255]
    v_and_b32 v199, v199, v255
    v_mfma_f32_16x16x32_bf16 v[40:43], v[164:167], v[192:195], v[40:43]  ; MFMA m=2 n=7 k=1 a=v[164:167] b=v[192:195]
    v_and_b32 v200, v200, v252                                           ; Mask b tile=9 k=1 pair=0 in=v[200:203] with=v[252:255]
    v_and_b32 v201, v201, v253
    v_mfma_f32_16x16x32_bf16 v[72:75], v[156:159], v[196:199], v[72:75]  ; MFMA m=0 n=8 k=1 a=v[156:159] b=v[196:199]
    v_and_b32 v202, v202, v254                                           ; Mask b tile=9 k=1 pair=1 in=v[200:203] with=v[252:255]
    v_and_b32 v203, v203, v255
    v_mfma_f32_16x16x32_bf16 v[76:79], v[160:163], v[196:199], v[76:79]  ; MFMA m=1 n=8 k=1 a=v[160:163] b=v[196:199]
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 v[80:83], v[164:167], v[196:199], v[80:83]  ; MFMA m=2 n=8 k=1 a=v[164:167] b=v[196:199]
    v_and_b32 v204, v204, v252                                           ; Mask a tile=3 k=1 pair=0 in=v[204:207] with=v[252:255]
    v_and_b32 v205, v205, v253
    v_mfma_f32_16x16x32_bf16 v[112:115], v[156:159], v[200:203], v[112:115] ; MFMA m=0 n=9 k=1 a=v[156:159] b=v[200:203]
    v_and_b32 v206, v206, v254                                           ; Mask a tile=3 k=1 pair=1 in=v[204:207] with=v[252:255]
    v_and_b32 v207, v207, v255
    v_mfma_f32_16x16x32_bf16 v[116:119], v[160:163], v[200:203], v[116:119] ; MFMA m=1 n=9 k=1 a=v[160:163] b=v[200:203]
    v_and_b32 v208, v208, v252                                           ; Mask a tile=4 k=1 pair=0 in=v[208:211] with=v[252:255]
    v_and_b32 v209, v209, v253
    v_mfma_f32_16x16x32_bf16 v[120:123], v[164:167], v[200:203], v[120:123] ; MFMA m=2 n=9 k=1 a=v[164:167] b=v[200:203]
    v_and_b32 v210, v210, v254                                           ; Mask a tile=4 k=1 pair=1 in=v[208:211] with=v[252:255]
    v_and_b32 v211, v211, v255
    v_mfma_f32_16x16x32_bf16 a[12:15], v[204:207], v[152:155], a[12:15]  ; MFMA m=3 n=0 k=1 a=v[204:207] b=v[152:155]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    ds_read_b128 v[216:219], v2 offset:12288                             ; LR a tile=6 k=1 iter=i+0 to=v[216:219]
    v_mfma_f32_16x16x32_bf16 a[16:19], v[208:211], v[152:155], a[16:19]  ; MFMA m=4 n=0 k=1 a=v[208:211] b=v[152:155]
    v_and_b32 v212, v212, v252                                           ; Mask a tile=5 k=1 pair=0 in=v[212:215] with=v[252:255]
    v_and_b32 v213, v213, v253
    v_and_b32 v214, v214, v254                                           ; Mask a tile=5 k=1 pair=1 in=v[212:215] with=v[252:255]
    v_and_b32 v215, v215, v255
    ds_read_b128 v[156:159], v2 offset:14336                             ; LR a tile=7 k=1 iter=i+0 to=v[156:159]
    ds_read_b128 v[160:163], v2 offset:16384                             ; LR a tile=8 k=1 iter=i+0 to=v[160:163]
    v_mfma_f32_16x16x32_bf16 a[20:23], v[212:215], v[152:155], a[20:23]  ; MFMA m=5 n=0 k=1 a=v[212:215] b=v[152:155]
    ds_read_b128 v[164:167], v2 offset:18432                             ; LR a tile=9 k=1 iter=i+0 to=v[164:167]
    v_mfma_f32_16x16x32_bf16 a[52:55], v[204:207], v[168:171], a[52:55]  ; MFMA m=3 n=1 k=1 a=v[204:207] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[56:59], v[208:211], v[168:171], a[56:59]  ; MFMA m=4 n=1 k=1 a=v[208:211] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[60:63], v[212:215], v[168:171], a[60:63]  ; MFMA m=5 n=1 k=1 a=v[212:215] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[92:95], v[204:207], v[172:175], a[92:95]  ; MFMA m=3 n=2 k=1 a=v[204:207] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[96:99], v[208:211], v[172:175], a[96:99]  ; MFMA m=4 n=2 k=1 a=v[208:211] b=v[172:175]
    s_waitcnt lgkmcnt(3)                                                 ; Wait lds=3
    v_mfma_f32_16x16x32_bf16 a[100:103], v[212:215], v[172:175], a[100:103] ; MFMA m=5 n=2 k=1 a=v[212:215] b=v[172:175]
    v_and_b32 v216, v216, v252                                           ; Mask a tile=6 k=1 pair=0 in=v[216:219] with=v[252:255]
    v_and_b32 v217, v217, v253
    v_mfma_f32_16x16x32_bf16 a[132:135], v[204:207], v[176:179], a[132:135] ; MFMA m=3 n=3 k=1 a=v[204:207] b=v[176:179]
    v_and_b32 v218, v218, v254                                           ; Mask a tile=6 k=1 pair=1 in=v[216:219] with=v[252:255]
    v_and_b32 v219, v219, v255
    v_mfma_f32_16x16x32_bf16 a[136:139], v[208:211], v[176:179], a[136:139] ; MFMA m=4 n=3 k=1 a=v[208:211] b=v[176:179]
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 a[140:143], v[212:215], v[176:179], a[140:143] ; MFMA m=5 n=3 k=1 a=v[212:215] b=v[176:179]
    v_and_b32 v156, v156, v252                                           ; Mask a tile=7 k=1 pair=0 in=v[156:159] with=v[252:255]
    v_and_b32 v157, v157, v253
    v_mfma_f32_16x16x32_bf16 a[172:175], v[204:207], v[180:183], a[172:175] ; MFMA m=3 n=4 k=1 a=v[204:207] b=v[180:183]
    v_and_b32 v158, v158, v254                                           ; Mask a tile=7 k=1 pair=1 in=v[156:159] with=v[252:255]
    v_and_b32 v159, v159, v255
    v_mfma_f32_16x16x32_bf16 a[176:179], v[208:211], v[180:183], a[176:179] ; MFMA m=4 n=4 k=1 a=v[208:211] b=v[180:183]
    v_and_b32 v160, v160, v252                                           ; Mask a tile=8 k=1 pair=0 in=v[160:163] with=v[252:255]
    v_and_b32 v161, v161, v253
    v_mfma_f32_16x16x32_bf16 a[180:183], v[212:215], v[180:183], a[180:183] ; MFMA m=5 n=4 k=1 a=v[212:215] b=v[180:183]
    v_and_b32 v162, v162, v254                                           ; Mask a tile=8 k=1 pair=1 in=v[160:163] with=v[252:255]
    v_and_b32 v163, v163, v255
    v_mfma_f32_16x16x32_bf16 a[212:215], v[204:207], v[184:187], a[212:215] ; MFMA m=3 n=5 k=1 a=v[204:207] b=v[184:187]
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 a[216:219], v[208:211], v[184:187], a[216:219] ; MFMA m=4 n=5 k=1 a=v[208:211] b=v[184:187]
    v_and_b32 v164, v164, v252                                           ; Mask a tile=9 k=1 pair=0 in=v[164:167] with=v[252:255]
    v_and_b32 v165, v165, v253
    v_mfma_f32_16x16x32_bf16 a[220:223], v[212:215], v[184:187], a[220:223] ; MFMA m=5 n=5 k=1 a=v[212:215] b=v[184:187]
    v_and_b32 v166, v166, v254                                           ; Mask a tile=9 k=1 pair=1 in=v[164:167] with=v[252:255]
    v_and_b32 v167, v167, v255
    v_mfma_f32_16x16x32_bf16 a[252:255], v[204:207], v[188:191], a[252:255] ; MFMA m=3 n=6 k=1 a=v[204:207] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[8:11], v[208:211], v[188:191], v[8:11]    ; MFMA m=4 n=6 k=1 a=v[208:211] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[12:15], v[212:215], v[188:191], v[12:15]  ; MFMA m=5 n=6 k=1 a=v[212:215] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[44:47], v[204:207], v[192:195], v[44:47]  ; MFMA m=3 n=7 k=1 a=v[204:207] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[48:51], v[208:211], v[192:195], v[48:51]  ; MFMA m=4 n=7 k=1 a=v[208:211] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[52:55], v[212:215], v[192:195], v[52:55]  ; MFMA m=5 n=7 k=1 a=v[212:215] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[84:87], v[204:207], v[196:199], v[84:87]  ; MFMA m=3 n=8 k=1 a=v[204:207] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[88:91], v[208:211], v[196:199], v[88:91]  ; MFMA m=4 n=8 k=1 a=v[208:211] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[92:95], v[212:215], v[196:199], v[92:95]  ; MFMA m=5 n=8 k=1 a=v[212:215] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[124:127], v[204:207], v[200:203], v[124:127] ; MFMA m=3 n=9 k=1 a=v[204:207] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[128:131], v[208:211], v[200:203], v[128:131] ; MFMA m=4 n=9 k=1 a=v[208:211] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[132:135], v[212:215], v[200:203], v[132:135] ; MFMA m=5 n=9 k=1 a=v[212:215] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 a[24:27], v[216:219], v[152:155], a[24:27]  ; MFMA m=6 n=0 k=1 a=v[216:219] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[28:31], v[156:159], v[152:155], a[28:31]  ; MFMA m=7 n=0 k=1 a=v[156:159] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[32:35], v[160:163], v[152:155], a[32:35]  ; MFMA m=8 n=0 k=1 a=v[160:163] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[36:39], v[164:167], v[152:155], a[36:39]  ; MFMA m=9 n=0 k=1 a=v[164:167] b=v[152:155]
    v_mfma_f32_16x16x32_bf16 a[64:67], v[216:219], v[168:171], a[64:67]  ; MFMA m=6 n=1 k=1 a=v[216:219] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[68:71], v[156:159], v[168:171], a[68:71]  ; MFMA m=7 n=1 k=1 a=v[156:159] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[72:75], v[160:163], v[168:171], a[72:75]  ; MFMA m=8 n=1 k=1 a=v[160:163] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[76:79], v[164:167], v[168:171], a[76:79]  ; MFMA m=9 n=1 k=1 a=v[164:167] b=v[168:171]
    v_mfma_f32_16x16x32_bf16 a[104:107], v[216:219], v[172:175], a[104:107] ; MFMA m=6 n=2 k=1 a=v[216:219] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[108:111], v[156:159], v[172:175], a[108:111] ; MFMA m=7 n=2 k=1 a=v[156:159] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[112:115], v[160:163], v[172:175], a[112:115] ; MFMA m=8 n=2 k=1 a=v[160:163] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[116:119], v[164:167], v[172:175], a[116:119] ; MFMA m=9 n=2 k=1 a=v[164:167] b=v[172:175]
    v_mfma_f32_16x16x32_bf16 a[144:147], v[216:219], v[176:179], a[144:147] ; MFMA m=6 n=3 k=1 a=v[216:219] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[148:151], v[156:159], v[176:179], a[148:151] ; MFMA m=7 n=3 k=1 a=v[156:159] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[152:155], v[160:163], v[176:179], a[152:155] ; MFMA m=8 n=3 k=1 a=v[160:163] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[156:159], v[164:167], v[176:179], a[156:159] ; MFMA m=9 n=3 k=1 a=v[164:167] b=v[176:179]
    v_mfma_f32_16x16x32_bf16 a[184:187], v[216:219], v[180:183], a[184:187] ; MFMA m=6 n=4 k=1 a=v[216:219] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[188:191], v[156:159], v[180:183], a[188:191] ; MFMA m=7 n=4 k=1 a=v[156:159] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[192:195], v[160:163], v[180:183], a[192:195] ; MFMA m=8 n=4 k=1 a=v[160:163] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[196:199], v[164:167], v[180:183], a[196:199] ; MFMA m=9 n=4 k=1 a=v[164:167] b=v[180:183]
    v_mfma_f32_16x16x32_bf16 a[224:227], v[216:219], v[184:187], a[224:227] ; MFMA m=6 n=5 k=1 a=v[216:219] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[228:231], v[156:159], v[184:187], a[228:231] ; MFMA m=7 n=5 k=1 a=v[156:159] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[232:235], v[160:163], v[184:187], a[232:235] ; MFMA m=8 n=5 k=1 a=v[160:163] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 a[236:239], v[164:167], v[184:187], a[236:239] ; MFMA m=9 n=5 k=1 a=v[164:167] b=v[184:187]
    v_mfma_f32_16x16x32_bf16 v[16:19], v[216:219], v[188:191], v[16:19]  ; MFMA m=6 n=6 k=1 a=v[216:219] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[20:23], v[156:159], v[188:191], v[20:23]  ; MFMA m=7 n=6 k=1 a=v[156:159] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[24:27], v[160:163], v[188:191], v[24:27]  ; MFMA m=8 n=6 k=1 a=v[160:163] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[28:31], v[164:167], v[188:191], v[28:31]  ; MFMA m=9 n=6 k=1 a=v[164:167] b=v[188:191]
    v_mfma_f32_16x16x32_bf16 v[56:59], v[216:219], v[192:195], v[56:59]  ; MFMA m=6 n=7 k=1 a=v[216:219] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[60:63], v[156:159], v[192:195], v[60:63]  ; MFMA m=7 n=7 k=1 a=v[156:159] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[64:67], v[160:163], v[192:195], v[64:67]  ; MFMA m=8 n=7 k=1 a=v[160:163] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[68:71], v[164:167], v[192:195], v[68:71]  ; MFMA m=9 n=7 k=1 a=v[164:167] b=v[192:195]
    v_mfma_f32_16x16x32_bf16 v[96:99], v[216:219], v[196:199], v[96:99]  ; MFMA m=6 n=8 k=1 a=v[216:219] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[100:103], v[156:159], v[196:199], v[100:103] ; MFMA m=7 n=8 k=1 a=v[156:159] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[104:107], v[160:163], v[196:199], v[104:107] ; MFMA m=8 n=8 k=1 a=v[160:163] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[108:111], v[164:167], v[196:199], v[108:111] ; MFMA m=9 n=8 k=1 a=v[164:167] b=v[196:199]
    v_mfma_f32_16x16x32_bf16 v[136:139], v[216:219], v[200:203], v[136:139] ; MFMA m=6 n=9 k=1 a=v[216:219] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[140:143], v[156:159], v[200:203], v[140:143] ; MFMA m=7 n=9 k=1 a=v[156:159] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[144:147], v[160:163], v[200:203], v[144:147] ; MFMA m=8 n=9 k=1 a=v[160:163] b=v[200:203]
    v_mfma_f32_16x16x32_bf16 v[148:151], v[164:167], v[200:203], v[148:151] ; MFMA m=9 n=9 k=1 a=v[164:167] b=v[200:203]
.Lbf16_320x320x64.end:
    s_sub_u32 s26, s26, s2                                               ; how many of this wave's rows and columns lie within D
    s_cmp_le_i32 s26, 0
    s_cbranch_scc1 .Lbf16_320x320x64.done
    s_min_u32 s26, s26, 160
    s_sub_u32 s27, s27, s12
    s_cmp_le_i32 s27, 0
    s_cbranch_scc1 .Lbf16_320x320x64.done
    s_min_u32 s27, s27, 160
    s_lshl_b32 s1, s29, 1
    s_cbranch_scc1 .Lbf16_320x320x64.store_with_c
    s_cmp_eq_u32 s28, 0x3f800000
    s_cbranch_scc0 .Lbf16_320x320x64.store_scaled
    s_cmp_eq_u32 s26, 160
    s_cbranch_scc0 .Lbf16_320x320x64.store_scaled
    s_cmp_eq_u32 s27, 160
    s_cbranch_scc0 .Lbf16_320x320x64.store_scaled
    v_mbcnt_lo_u32_b32 v156, -1, 0
    v_mbcnt_hi_u32_b32 v156, -1, v156
    v_lshrrev_b32 v157, 5, v156
    v_and_b32 v156, 16, v156
    v_lshl_add_u32 v156, v157, 3, v156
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
    v_mbcnt_lo_u32_b32 v157, -1, 0
    v_mbcnt_hi_u32_b32 v157, -1, v157
    v_and_b32 v157, 15, v157
    v_mul_lo_u32 v157, v157, s31
    v_lshl_add_u32 v157, v156, 1, v157
    v_accvgpr_read_b32 v0, a0
    v_accvgpr_read_b32 v1, a1
    v_accvgpr_read_b32 v2, a2
    v_accvgpr_read_b32 v3, a3
    v_accvgpr_read_b32 v4, a4
    v_accvgpr_read_b32 v5, a5
    v_accvgpr_read_b32 v6, a6
    v_accvgpr_read_b32 v7, a7
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a8
    v_accvgpr_read_b32 v1, a9
    v_accvgpr_read_b32 v2, a10
    v_accvgpr_read_b32 v3, a11
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a12
    v_accvgpr_read_b32 v5, a13
    v_accvgpr_read_b32 v6, a14
    v_accvgpr_read_b32 v7, a15
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a16
    v_accvgpr_read_b32 v1, a17
    v_accvgpr_read_b32 v2, a18
    v_accvgpr_read_b32 v3, a19
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a20
    v_accvgpr_read_b32 v5, a21
    v_accvgpr_read_b32 v6, a22
    v_accvgpr_read_b32 v7, a23
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a24
    v_accvgpr_read_b32 v1, a25
    v_accvgpr_read_b32 v2, a26
    v_accvgpr_read_b32 v3, a27
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a28
    v_accvgpr_read_b32 v5, a29
    v_accvgpr_read_b32 v6, a30
    v_accvgpr_read_b32 v7, a31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a32
    v_accvgpr_read_b32 v1, a33
    v_accvgpr_read_b32 v2, a34
    v_accvgpr_read_b32 v3, a35
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a36
    v_accvgpr_read_b32 v5, a37
    v_accvgpr_read_b32 v6, a38
    v_accvgpr_read_b32 v7, a39
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a40
    v_accvgpr_read_b32 v1, a41
    v_accvgpr_read_b32 v2, a42
    v_accvgpr_read_b32 v3, a43
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a44
    v_accvgpr_read_b32 v5, a45
    v_accvgpr_read_b32 v6, a46
    v_accvgpr_read_b32 v7, a47
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a48
    v_accvgpr_read_b32 v1, a49
    v_accvgpr_read_b32 v2, a50
    v_accvgpr_read_b32 v3, a51
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a52
    v_accvgpr_read_b32 v5, a53
    v_accvgpr_read_b32 v6, a54
    v_accvgpr_read_b32 v7, a55
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a56
    v_accvgpr_read_b32 v1, a57
    v_accvgpr_read_b32 v2, a58
    v_accvgpr_read_b32 v3, a59
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a60
    v_accvgpr_read_b32 v5, a61
    v_accvgpr_read_b32 v6, a62
    v_accvgpr_read_b32 v7, a63
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a64
    v_accvgpr_read_b32 v1, a65
    v_accvgpr_read_b32 v2, a66
    v_accvgpr_read_b32 v3, a67
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a68
    v_accvgpr_read_b32 v5, a69
    v_accvgpr_read_b32 v6, a70
    v_accvgpr_read_b32 v7, a71
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a72
    v_accvgpr_read_b32 v1, a73
    v_accvgpr_read_b32 v2, a74
    v_accvgpr_read_b32 v3, a75
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a76
    v_accvgpr_read_b32 v5, a77
    v_accvgpr_read_b32 v6, a78
    v_accvgpr_read_b32 v7, a79
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a80
    v_accvgpr_read_b32 v1, a81
    v_accvgpr_read_b32 v2, a82
    v_accvgpr_read_b32 v3, a83
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a84
    v_accvgpr_read_b32 v5, a85
    v_accvgpr_read_b32 v6, a86
    v_accvgpr_read_b32 v7, a87
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a88
    v_accvgpr_read_b32 v1, a89
    v_accvgpr_read_b32 v2, a90
    v_accvgpr_read_b32 v3, a91
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a92
    v_accvgpr_read_b32 v5, a93
    v_accvgpr_read_b32 v6, a94
    v_accvgpr_read_b32 v7, a95
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a96
    v_accvgpr_read_b32 v1, a97
    v_accvgpr_read_b32 v2, a98
    v_accvgpr_read_b32 v3, a99
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a100
    v_accvgpr_read_b32 v5, a101
    v_accvgpr_read_b32 v6, a102
    v_accvgpr_read_b32 v7, a103
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a104
    v_accvgpr_read_b32 v1, a105
    v_accvgpr_read_b32 v2, a106
    v_accvgpr_read_b32 v3, a107
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a108
    v_accvgpr_read_b32 v5, a109
    v_accvgpr_read_b32 v6, a110
    v_accvgpr_read_b32 v7, a111
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a112
    v_accvgpr_read_b32 v1, a113
    v_accvgpr_read_b32 v2, a114
    v_accvgpr_read_b32 v3, a115
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a116
    v_accvgpr_read_b32 v5, a117
    v_accvgpr_read_b32 v6, a118
    v_accvgpr_read_b32 v7, a119
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a120
    v_accvgpr_read_b32 v1, a121
    v_accvgpr_read_b32 v2, a122
    v_accvgpr_read_b32 v3, a123
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a124
    v_accvgpr_read_b32 v5, a125
    v_accvgpr_read_b32 v6, a126
    v_accvgpr_read_b32 v7, a127
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a128
    v_accvgpr_read_b32 v1, a129
    v_accvgpr_read_b32 v2, a130
    v_accvgpr_read_b32 v3, a131
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a132
    v_accvgpr_read_b32 v5, a133
    v_accvgpr_read_b32 v6, a134
    v_accvgpr_read_b32 v7, a135
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a136
    v_accvgpr_read_b32 v1, a137
    v_accvgpr_read_b32 v2, a138
    v_accvgpr_read_b32 v3, a139
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a140
    v_accvgpr_read_b32 v5, a141
    v_accvgpr_read_b32 v6, a142
    v_accvgpr_read_b32 v7, a143
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a144
    v_accvgpr_read_b32 v1, a145
    v_accvgpr_read_b32 v2, a146
    v_accvgpr_read_b32 v3, a147
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a148
    v_accvgpr_read_b32 v5, a149
    v_accvgpr_read_b32 v6, a150
    v_accvgpr_read_b32 v7, a151
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a152
    v_accvgpr_read_b32 v1, a153
    v_accvgpr_read_b32 v2, a154
    v_accvgpr_read_b32 v3, a155
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a156
    v_accvgpr_read_b32 v5, a157
    v_accvgpr_read_b32 v6, a158
    v_accvgpr_read_b32 v7, a159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a160
    v_accvgpr_read_b32 v1, a161
    v_accvgpr_read_b32 v2, a162
    v_accvgpr_read_b32 v3, a163
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a164
    v_accvgpr_read_b32 v5, a165
    v_accvgpr_read_b32 v6, a166
    v_accvgpr_read_b32 v7, a167
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a168
    v_accvgpr_read_b32 v1, a169
    v_accvgpr_read_b32 v2, a170
    v_accvgpr_read_b32 v3, a171
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a172
    v_accvgpr_read_b32 v5, a173
    v_accvgpr_read_b32 v6, a174
    v_accvgpr_read_b32 v7, a175
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a176
    v_accvgpr_read_b32 v1, a177
    v_accvgpr_read_b32 v2, a178
    v_accvgpr_read_b32 v3, a179
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a180
    v_accvgpr_read_b32 v5, a181
    v_accvgpr_read_b32 v6, a182
    v_accvgpr_read_b32 v7, a183
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a184
    v_accvgpr_read_b32 v1, a185
    v_accvgpr_read_b32 v2, a186
    v_accvgpr_read_b32 v3, a187
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a188
    v_accvgpr_read_b32 v5, a189
    v_accvgpr_read_b32 v6, a190
    v_accvgpr_read_b32 v7, a191
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a192
    v_accvgpr_read_b32 v1, a193
    v_accvgpr_read_b32 v2, a194
    v_accvgpr_read_b32 v3, a195
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a196
    v_accvgpr_read_b32 v5, a197
    v_accvgpr_read_b32 v6, a198
    v_accvgpr_read_b32 v7, a199
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a200
    v_accvgpr_read_b32 v1, a201
    v_accvgpr_read_b32 v2, a202
    v_accvgpr_read_b32 v3, a203
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a204
    v_accvgpr_read_b32 v5, a205
    v_accvgpr_read_b32 v6, a206
    v_accvgpr_read_b32 v7, a207
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a208
    v_accvgpr_read_b32 v1, a209
    v_accvgpr_read_b32 v2, a210
    v_accvgpr_read_b32 v3, a211
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a212
    v_accvgpr_read_b32 v5, a213
    v_accvgpr_read_b32 v6, a214
    v_accvgpr_read_b32 v7, a215
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a216
    v_accvgpr_read_b32 v1, a217
    v_accvgpr_read_b32 v2, a218
    v_accvgpr_read_b32 v3, a219
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a220
    v_accvgpr_read_b32 v5, a221
    v_accvgpr_read_b32 v6, a222
    v_accvgpr_read_b32 v7, a223
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a224
    v_accvgpr_read_b32 v1, a225
    v_accvgpr_read_b32 v2, a226
    v_accvgpr_read_b32 v3, a227
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a228
    v_accvgpr_read_b32 v5, a229
    v_accvgpr_read_b32 v6, a230
    v_accvgpr_read_b32 v7, a231
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a232
    v_accvgpr_read_b32 v1, a233
    v_accvgpr_read_b32 v2, a234
    v_accvgpr_read_b32 v3, a235
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a236
    v_accvgpr_read_b32 v5, a237
    v_accvgpr_read_b32 v6, a238
    v_accvgpr_read_b32 v7, a239
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a240
    v_accvgpr_read_b32 v1, a241
    v_accvgpr_read_b32 v2, a242
    v_accvgpr_read_b32 v3, a243
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a244
    v_accvgpr_read_b32 v5, a245
    v_accvgpr_read_b32 v6, a246
    v_accvgpr_read_b32 v7, a247
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a248
    v_accvgpr_read_b32 v1, a249
    v_accvgpr_read_b32 v2, a250
    v_accvgpr_read_b32 v3, a251
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a252
    v_accvgpr_read_b32 v5, a253
    v_accvgpr_read_b32 v6, a254
    v_accvgpr_read_b32 v7, a255
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:64
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v8, v9
    v_cvt_pk_bf16_f32 v153, v10, v11
    v_cvt_pk_bf16_f32 v154, v12, v13
    v_cvt_pk_bf16_f32 v155, v14, v15
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:128
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v16, v17
    v_cvt_pk_bf16_f32 v153, v18, v19
    v_cvt_pk_bf16_f32 v154, v20, v21
    v_cvt_pk_bf16_f32 v155, v22, v23
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:192
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v24, v25
    v_cvt_pk_bf16_f32 v153, v26, v27
    v_cvt_pk_bf16_f32 v154, v28, v29
    v_cvt_pk_bf16_f32 v155, v30, v31
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:256
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v152, v32, v33
    v_cvt_pk_bf16_f32 v153, v34, v35
    v_cvt_pk_bf16_f32 v154, v36, v37
    v_cvt_pk_bf16_f32 v155, v38, v39
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v40, v41
    v_cvt_pk_bf16_f32 v153, v42, v43
    v_cvt_pk_bf16_f32 v154, v44, v45
    v_cvt_pk_bf16_f32 v155, v46, v47
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:64
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v48, v49
    v_cvt_pk_bf16_f32 v153, v50, v51
    v_cvt_pk_bf16_f32 v154, v52, v53
    v_cvt_pk_bf16_f32 v155, v54, v55
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:128
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v56, v57
    v_cvt_pk_bf16_f32 v153, v58, v59
    v_cvt_pk_bf16_f32 v154, v60, v61
    v_cvt_pk_bf16_f32 v155, v62, v63
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:192
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v64, v65
    v_cvt_pk_bf16_f32 v153, v66, v67
    v_cvt_pk_bf16_f32 v154, v68, v69
    v_cvt_pk_bf16_f32 v155, v70, v71
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:256
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v152, v72, v73
    v_cvt_pk_bf16_f32 v153, v74, v75
    v_cvt_pk_bf16_f32 v154, v76, v77
    v_cvt_pk_bf16_f32 v155, v78, v79
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v80, v81
    v_cvt_pk_bf16_f32 v153, v82, v83
    v_cvt_pk_bf16_f32 v154, v84, v85
    v_cvt_pk_bf16_f32 v155, v86, v87
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:64
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v88, v89
    v_cvt_pk_bf16_f32 v153, v90, v91
    v_cvt_pk_bf16_f32 v154, v92, v93
    v_cvt_pk_bf16_f32 v155, v94, v95
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:128
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v96, v97
    v_cvt_pk_bf16_f32 v153, v98, v99
    v_cvt_pk_bf16_f32 v154, v100, v101
    v_cvt_pk_bf16_f32 v155, v102, v103
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:192
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v104, v105
    v_cvt_pk_bf16_f32 v153, v106, v107
    v_cvt_pk_bf16_f32 v154, v108, v109
    v_cvt_pk_bf16_f32 v155, v110, v111
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:256
    s_add_u32 s4, s4, s1
    s_addc_u32 s5, s5, 0
    v_cvt_pk_bf16_f32 v152, v112, v113
    v_cvt_pk_bf16_f32 v153, v114, v115
    v_cvt_pk_bf16_f32 v154, v116, v117
    v_cvt_pk_bf16_f32 v155, v118, v119
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v120, v121
    v_cvt_pk_bf16_f32 v153, v122, v123
    v_cvt_pk_bf16_f32 v154, v124, v125
    v_cvt_pk_bf16_f32 v155, v126, v127
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:64
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v128, v129
    v_cvt_pk_bf16_f32 v153, v130, v131
    v_cvt_pk_bf16_f32 v154, v132, v133
    v_cvt_pk_bf16_f32 v155, v134, v135
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:128
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v136, v137
    v_cvt_pk_bf16_f32 v153, v138, v139
    v_cvt_pk_bf16_f32 v154, v140, v141
    v_cvt_pk_bf16_f32 v155, v142, v143
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:192
    s_nop 1
    v_cvt_pk_bf16_f32 v152, v144, v145
    v_cvt_pk_bf16_f32 v153, v146, v147
    v_cvt_pk_bf16_f32 v154, v148, v149
    v_cvt_pk_bf16_f32 v155, v150, v151
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    buffer_store_dwordx4 v[152:155], v157, s[4:7], 0 offen offset:256
    s_endpgm
.Lbf16_320x320x64.store_scaled:
    v_mbcnt_lo_u32_b32 v156, -1, 0
    v_mbcnt_hi_u32_b32 v156, -1, v156
    v_lshrrev_b32 v157, 5, v156
    v_and_b32 v156, 16, v156
    v_lshl_add_u32 v156, v157, 3, v156
    s_and_b32 s1, s26, -8
    v_mov_b32 v157, -4096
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
    v_mbcnt_lo_u32_b32 v158, -1, 0
    v_mbcnt_hi_u32_b32 v158, -1, v158
    v_and_b32 v158, 15, v158
    v_mul_lo_u32 v158, v158, s31
    v_lshl_add_u32 v158, v156, 1, v158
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
    v_add_u32 v159, 0, v156
    v_cmp_gt_u32 vcc, s1, v159
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a8
    v_accvgpr_read_b32 v1, a9
    v_accvgpr_read_b32 v2, a10
    v_accvgpr_read_b32 v3, a11
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a12
    v_accvgpr_read_b32 v5, a13
    v_accvgpr_read_b32 v6, a14
    v_accvgpr_read_b32 v7, a15
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 32, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a16
    v_accvgpr_read_b32 v1, a17
    v_accvgpr_read_b32 v2, a18
    v_accvgpr_read_b32 v3, a19
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a20
    v_accvgpr_read_b32 v5, a21
    v_accvgpr_read_b32 v6, a22
    v_accvgpr_read_b32 v7, a23
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 64, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a24
    v_accvgpr_read_b32 v1, a25
    v_accvgpr_read_b32 v2, a26
    v_accvgpr_read_b32 v3, a27
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a28
    v_accvgpr_read_b32 v5, a29
    v_accvgpr_read_b32 v6, a30
    v_accvgpr_read_b32 v7, a31
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 96, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a32
    v_accvgpr_read_b32 v1, a33
    v_accvgpr_read_b32 v2, a34
    v_accvgpr_read_b32 v3, a35
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a36
    v_accvgpr_read_b32 v5, a37
    v_accvgpr_read_b32 v6, a38
    v_accvgpr_read_b32 v7, a39
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 128, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a40
    v_accvgpr_read_b32 v1, a41
    v_accvgpr_read_b32 v2, a42
    v_accvgpr_read_b32 v3, a43
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a44
    v_accvgpr_read_b32 v5, a45
    v_accvgpr_read_b32 v6, a46
    v_accvgpr_read_b32 v7, a47
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 0, v156
    v_cmp_gt_u32 vcc, s1, v159
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a48
    v_accvgpr_read_b32 v1, a49
    v_accvgpr_read_b32 v2, a50
    v_accvgpr_read_b32 v3, a51
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a52
    v_accvgpr_read_b32 v5, a53
    v_accvgpr_read_b32 v6, a54
    v_accvgpr_read_b32 v7, a55
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 32, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a56
    v_accvgpr_read_b32 v1, a57
    v_accvgpr_read_b32 v2, a58
    v_accvgpr_read_b32 v3, a59
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a60
    v_accvgpr_read_b32 v5, a61
    v_accvgpr_read_b32 v6, a62
    v_accvgpr_read_b32 v7, a63
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 64, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a64
    v_accvgpr_read_b32 v1, a65
    v_accvgpr_read_b32 v2, a66
    v_accvgpr_read_b32 v3, a67
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a68
    v_accvgpr_read_b32 v5, a69
    v_accvgpr_read_b32 v6, a70
    v_accvgpr_read_b32 v7, a71
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 96, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a72
    v_accvgpr_read_b32 v1, a73
    v_accvgpr_read_b32 v2, a74
    v_accvgpr_read_b32 v3, a75
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a76
    v_accvgpr_read_b32 v5, a77
    v_accvgpr_read_b32 v6, a78
    v_accvgpr_read_b32 v7, a79
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 128, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a80
    v_accvgpr_read_b32 v1, a81
    v_accvgpr_read_b32 v2, a82
    v_accvgpr_read_b32 v3, a83
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a84
    v_accvgpr_read_b32 v5, a85
    v_accvgpr_read_b32 v6, a86
    v_accvgpr_read_b32 v7, a87
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 0, v156
    v_cmp_gt_u32 vcc, s1, v159
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a88
    v_accvgpr_read_b32 v1, a89
    v_accvgpr_read_b32 v2, a90
    v_accvgpr_read_b32 v3, a91
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a92
    v_accvgpr_read_b32 v5, a93
    v_accvgpr_read_b32 v6, a94
    v_accvgpr_read_b32 v7, a95
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 32, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a96
    v_accvgpr_read_b32 v1, a97
    v_accvgpr_read_b32 v2, a98
    v_accvgpr_read_b32 v3, a99
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a100
    v_accvgpr_read_b32 v5, a101
    v_accvgpr_read_b32 v6, a102
    v_accvgpr_read_b32 v7, a103
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 64, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a104
    v_accvgpr_read_b32 v1, a105
    v_accvgpr_read_b32 v2, a106
    v_accvgpr_read_b32 v3, a107
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a108
    v_accvgpr_read_b32 v5, a109
    v_accvgpr_read_b32 v6, a110
    v_accvgpr_read_b32 v7, a111
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 96, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a112
    v_accvgpr_read_b32 v1, a113
    v_accvgpr_read_b32 v2, a114
    v_accvgpr_read_b32 v3, a115
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a116
    v_accvgpr_read_b32 v5, a117
    v_accvgpr_read_b32 v6, a118
    v_accvgpr_read_b32 v7, a119
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 128, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a120
    v_accvgpr_read_b32 v1, a121
    v_accvgpr_read_b32 v2, a122
    v_accvgpr_read_b32 v3, a123
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a124
    v_accvgpr_read_b32 v5, a125
    v_accvgpr_read_b32 v6, a126
    v_accvgpr_read_b32 v7, a127
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 0, v156
    v_cmp_gt_u32 vcc, s1, v159
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a128
    v_accvgpr_read_b32 v1, a129
    v_accvgpr_read_b32 v2, a130
    v_accvgpr_read_b32 v3, a131
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a132
    v_accvgpr_read_b32 v5, a133
    v_accvgpr_read_b32 v6, a134
    v_accvgpr_read_b32 v7, a135
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 32, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a136
    v_accvgpr_read_b32 v1, a137
    v_accvgpr_read_b32 v2, a138
    v_accvgpr_read_b32 v3, a139
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a140
    v_accvgpr_read_b32 v5, a141
    v_accvgpr_read_b32 v6, a142
    v_accvgpr_read_b32 v7, a143
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 64, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a144
    v_accvgpr_read_b32 v1, a145
    v_accvgpr_read_b32 v2, a146
    v_accvgpr_read_b32 v3, a147
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a148
    v_accvgpr_read_b32 v5, a149
    v_accvgpr_read_b32 v6, a150
    v_accvgpr_read_b32 v7, a151
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 96, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a152
    v_accvgpr_read_b32 v1, a153
    v_accvgpr_read_b32 v2, a154
    v_accvgpr_read_b32 v3, a155
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a156
    v_accvgpr_read_b32 v5, a157
    v_accvgpr_read_b32 v6, a158
    v_accvgpr_read_b32 v7, a159
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 128, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a160
    v_accvgpr_read_b32 v1, a161
    v_accvgpr_read_b32 v2, a162
    v_accvgpr_read_b32 v3, a163
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a164
    v_accvgpr_read_b32 v5, a165
    v_accvgpr_read_b32 v6, a166
    v_accvgpr_read_b32 v7, a167
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 0, v156
    v_cmp_gt_u32 vcc, s1, v159
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 64
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a168
    v_accvgpr_read_b32 v1, a169
    v_accvgpr_read_b32 v2, a170
    v_accvgpr_read_b32 v3, a171
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a172
    v_accvgpr_read_b32 v5, a173
    v_accvgpr_read_b32 v6, a174
    v_accvgpr_read_b32 v7, a175
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 32, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a176
    v_accvgpr_read_b32 v1, a177
    v_accvgpr_read_b32 v2, a178
    v_accvgpr_read_b32 v3, a179
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a180
    v_accvgpr_read_b32 v5, a181
    v_accvgpr_read_b32 v6, a182
    v_accvgpr_read_b32 v7, a183
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 64, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a184
    v_accvgpr_read_b32 v1, a185
    v_accvgpr_read_b32 v2, a186
    v_accvgpr_read_b32 v3, a187
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a188
    v_accvgpr_read_b32 v5, a189
    v_accvgpr_read_b32 v6, a190
    v_accvgpr_read_b32 v7, a191
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 96, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a192
    v_accvgpr_read_b32 v1, a193
    v_accvgpr_read_b32 v2, a194
    v_accvgpr_read_b32 v3, a195
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a196
    v_accvgpr_read_b32 v5, a197
    v_accvgpr_read_b32 v6, a198
    v_accvgpr_read_b32 v7, a199
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 128, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a200
    v_accvgpr_read_b32 v1, a201
    v_accvgpr_read_b32 v2, a202
    v_accvgpr_read_b32 v3, a203
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a204
    v_accvgpr_read_b32 v5, a205
    v_accvgpr_read_b32 v6, a206
    v_accvgpr_read_b32 v7, a207
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 0, v156
    v_cmp_gt_u32 vcc, s1, v159
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 80
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a208
    v_accvgpr_read_b32 v1, a209
    v_accvgpr_read_b32 v2, a210
    v_accvgpr_read_b32 v3, a211
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a212
    v_accvgpr_read_b32 v5, a213
    v_accvgpr_read_b32 v6, a214
    v_accvgpr_read_b32 v7, a215
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 32, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a216
    v_accvgpr_read_b32 v1, a217
    v_accvgpr_read_b32 v2, a218
    v_accvgpr_read_b32 v3, a219
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a220
    v_accvgpr_read_b32 v5, a221
    v_accvgpr_read_b32 v6, a222
    v_accvgpr_read_b32 v7, a223
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 64, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a224
    v_accvgpr_read_b32 v1, a225
    v_accvgpr_read_b32 v2, a226
    v_accvgpr_read_b32 v3, a227
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a228
    v_accvgpr_read_b32 v5, a229
    v_accvgpr_read_b32 v6, a230
    v_accvgpr_read_b32 v7, a231
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 96, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a232
    v_accvgpr_read_b32 v1, a233
    v_accvgpr_read_b32 v2, a234
    v_accvgpr_read_b32 v3, a235
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a236
    v_accvgpr_read_b32 v5, a237
    v_accvgpr_read_b32 v6, a238
    v_accvgpr_read_b32 v7, a239
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 128, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a240
    v_accvgpr_read_b32 v1, a241
    v_accvgpr_read_b32 v2, a242
    v_accvgpr_read_b32 v3, a243
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a244
    v_accvgpr_read_b32 v5, a245
    v_accvgpr_read_b32 v6, a246
    v_accvgpr_read_b32 v7, a247
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 0, v156
    v_cmp_gt_u32 vcc, s1, v159
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 96
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a248
    v_accvgpr_read_b32 v1, a249
    v_accvgpr_read_b32 v2, a250
    v_accvgpr_read_b32 v3, a251
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a252
    v_accvgpr_read_b32 v5, a253
    v_accvgpr_read_b32 v6, a254
    v_accvgpr_read_b32 v7, a255
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_add_u32 v159, 32, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[8:9] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[10:11] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[12:13] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[14:15] op_sel_hi:[0,1]
    v_add_u32 v159, 64, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[16:17] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[18:19] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[20:21] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[22:23] op_sel_hi:[0,1]
    v_add_u32 v159, 96, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[24:25] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[26:27] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[28:29] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[30:31] op_sel_hi:[0,1]
    v_add_u32 v159, 128, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[32:33] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[34:35] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[36:37] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[38:39] op_sel_hi:[0,1]
    v_add_u32 v159, 0, v156
    v_cmp_gt_u32 vcc, s1, v159
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 112
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[40:41] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[42:43] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen
    v_pk_mul_f32 v[4:5], s[28:29], v[44:45] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[46:47] op_sel_hi:[0,1]
    v_add_u32 v159, 32, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[48:49] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[50:51] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[52:53] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[54:55] op_sel_hi:[0,1]
    v_add_u32 v159, 64, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[56:57] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[58:59] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[60:61] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[62:63] op_sel_hi:[0,1]
    v_add_u32 v159, 96, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[64:65] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[66:67] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[68:69] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[70:71] op_sel_hi:[0,1]
    v_add_u32 v159, 128, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[72:73] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[74:75] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[76:77] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[78:79] op_sel_hi:[0,1]
    v_add_u32 v159, 0, v156
    v_cmp_gt_u32 vcc, s1, v159
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 128
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[80:81] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[82:83] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen
    v_pk_mul_f32 v[4:5], s[28:29], v[84:85] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[86:87] op_sel_hi:[0,1]
    v_add_u32 v159, 32, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[88:89] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[90:91] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[92:93] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[94:95] op_sel_hi:[0,1]
    v_add_u32 v159, 64, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[96:97] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[98:99] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[100:101] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[102:103] op_sel_hi:[0,1]
    v_add_u32 v159, 96, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[104:105] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[106:107] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[108:109] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[110:111] op_sel_hi:[0,1]
    v_add_u32 v159, 128, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[112:113] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[114:115] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[116:117] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[118:119] op_sel_hi:[0,1]
    v_add_u32 v159, 0, v156
    v_cmp_gt_u32 vcc, s1, v159
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 144
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[120:121] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[122:123] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen
    v_pk_mul_f32 v[4:5], s[28:29], v[124:125] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[126:127] op_sel_hi:[0,1]
    v_add_u32 v159, 32, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[128:129] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[130:131] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[132:133] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[134:135] op_sel_hi:[0,1]
    v_add_u32 v159, 64, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[136:137] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[138:139] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[140:141] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[142:143] op_sel_hi:[0,1]
    v_add_u32 v159, 96, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[144:145] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[146:147] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[148:149] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[150:151] op_sel_hi:[0,1]
    v_add_u32 v159, 128, v156
    v_cmp_gt_u32 vcc, s1, v159
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v159, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v159, s[4:7], 0 offen offset:256
    s_branch .Lbf16_320x320x64.remainder
.Lbf16_320x320x64.store_with_c:
    v_mbcnt_lo_u32_b32 v156, -1, 0
    v_mbcnt_hi_u32_b32 v156, -1, v156
    v_lshrrev_b32 v157, 5, v156
    v_and_b32 v156, 16, v156
    v_lshl_add_u32 v156, v157, 3, v156
    s_and_b32 s1, s26, -8
    v_mov_b32 v157, -4096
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
    v_mbcnt_lo_u32_b32 v158, -1, 0
    v_mbcnt_hi_u32_b32 v158, -1, v158
    v_and_b32 v158, 15, v158
    v_mul_lo_u32 v158, v158, s31
    v_lshl_add_u32 v158, v156, 1, v158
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
    v_mbcnt_lo_u32_b32 v159, -1, 0
    v_mbcnt_hi_u32_b32 v159, -1, v159
    v_and_b32 v159, 15, v159
    v_mul_lo_u32 v159, v159, s30
    v_lshl_add_u32 v159, v156, 1, v159
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_sub_u32 s10, s27, 0
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[164:167], v160, s[8:11], 0 offen
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[168:171], v160, s[8:11], 0 offen offset:64
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[172:175], v160, s[8:11], 0 offen offset:128
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[176:179], v160, s[8:11], 0 offen offset:192
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[180:183], v160, s[8:11], 0 offen offset:256
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 16
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[184:187], v160, s[8:11], 0 offen
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[188:191], v160, s[8:11], 0 offen offset:64
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[192:195], v160, s[8:11], 0 offen offset:128
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[196:199], v160, s[8:11], 0 offen offset:192
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[200:203], v160, s[8:11], 0 offen offset:256
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 32
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[204:207], v160, s[8:11], 0 offen
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[208:211], v160, s[8:11], 0 offen offset:64
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[212:215], v160, s[8:11], 0 offen offset:128
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[216:219], v160, s[8:11], 0 offen offset:192
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[220:223], v160, s[8:11], 0 offen offset:256
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 48
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[224:227], v160, s[8:11], 0 offen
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
    v_permlane16_swap_b32 v164, v166
    v_permlane16_swap_b32 v165, v167
    v_lshlrev_b32 v160, 16, v164
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v164
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v165
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v165
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v166
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v166
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v167
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v167
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[164:167], v160, s[8:11], 0 offen offset:64
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a8
    v_accvgpr_read_b32 v1, a9
    v_accvgpr_read_b32 v2, a10
    v_accvgpr_read_b32 v3, a11
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a12
    v_accvgpr_read_b32 v5, a13
    v_accvgpr_read_b32 v6, a14
    v_accvgpr_read_b32 v7, a15
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(16)
    v_permlane16_swap_b32 v168, v170
    v_permlane16_swap_b32 v169, v171
    v_lshlrev_b32 v160, 16, v168
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v168
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v169
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v169
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v170
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v170
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v171
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v171
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[168:171], v160, s[8:11], 0 offen offset:128
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a16
    v_accvgpr_read_b32 v1, a17
    v_accvgpr_read_b32 v2, a18
    v_accvgpr_read_b32 v3, a19
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a20
    v_accvgpr_read_b32 v5, a21
    v_accvgpr_read_b32 v6, a22
    v_accvgpr_read_b32 v7, a23
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(17)
    v_permlane16_swap_b32 v172, v174
    v_permlane16_swap_b32 v173, v175
    v_lshlrev_b32 v160, 16, v172
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v172
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v173
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v173
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v174
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v174
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v175
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v175
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[172:175], v160, s[8:11], 0 offen offset:192
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a24
    v_accvgpr_read_b32 v1, a25
    v_accvgpr_read_b32 v2, a26
    v_accvgpr_read_b32 v3, a27
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a28
    v_accvgpr_read_b32 v5, a29
    v_accvgpr_read_b32 v6, a30
    v_accvgpr_read_b32 v7, a31
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(18)
    v_permlane16_swap_b32 v176, v178
    v_permlane16_swap_b32 v177, v179
    v_lshlrev_b32 v160, 16, v176
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v176
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v177
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v177
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v178
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v178
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v179
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v179
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[176:179], v160, s[8:11], 0 offen offset:256
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a32
    v_accvgpr_read_b32 v1, a33
    v_accvgpr_read_b32 v2, a34
    v_accvgpr_read_b32 v3, a35
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a36
    v_accvgpr_read_b32 v5, a37
    v_accvgpr_read_b32 v6, a38
    v_accvgpr_read_b32 v7, a39
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(19)
    v_permlane16_swap_b32 v180, v182
    v_permlane16_swap_b32 v181, v183
    v_lshlrev_b32 v160, 16, v180
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v180
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v181
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v181
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v182
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v182
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v183
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v183
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 64
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[180:183], v160, s[8:11], 0 offen
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a40
    v_accvgpr_read_b32 v1, a41
    v_accvgpr_read_b32 v2, a42
    v_accvgpr_read_b32 v3, a43
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a44
    v_accvgpr_read_b32 v5, a45
    v_accvgpr_read_b32 v6, a46
    v_accvgpr_read_b32 v7, a47
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(20)
    v_permlane16_swap_b32 v184, v186
    v_permlane16_swap_b32 v185, v187
    v_lshlrev_b32 v160, 16, v184
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v184
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v185
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v185
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v186
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v186
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v187
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v187
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[184:187], v160, s[8:11], 0 offen offset:64
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a48
    v_accvgpr_read_b32 v1, a49
    v_accvgpr_read_b32 v2, a50
    v_accvgpr_read_b32 v3, a51
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a52
    v_accvgpr_read_b32 v5, a53
    v_accvgpr_read_b32 v6, a54
    v_accvgpr_read_b32 v7, a55
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(21)
    v_permlane16_swap_b32 v188, v190
    v_permlane16_swap_b32 v189, v191
    v_lshlrev_b32 v160, 16, v188
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v188
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v189
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v189
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v190
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v190
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v191
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v191
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[188:191], v160, s[8:11], 0 offen offset:128
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a56
    v_accvgpr_read_b32 v1, a57
    v_accvgpr_read_b32 v2, a58
    v_accvgpr_read_b32 v3, a59
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a60
    v_accvgpr_read_b32 v5, a61
    v_accvgpr_read_b32 v6, a62
    v_accvgpr_read_b32 v7, a63
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(22)
    v_permlane16_swap_b32 v192, v194
    v_permlane16_swap_b32 v193, v195
    v_lshlrev_b32 v160, 16, v192
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v192
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v193
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v193
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v194
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v194
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v195
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v195
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[192:195], v160, s[8:11], 0 offen offset:192
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a64
    v_accvgpr_read_b32 v1, a65
    v_accvgpr_read_b32 v2, a66
    v_accvgpr_read_b32 v3, a67
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a68
    v_accvgpr_read_b32 v5, a69
    v_accvgpr_read_b32 v6, a70
    v_accvgpr_read_b32 v7, a71
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(23)
    v_permlane16_swap_b32 v196, v198
    v_permlane16_swap_b32 v197, v199
    v_lshlrev_b32 v160, 16, v196
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v196
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v197
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v197
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v198
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v198
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v199
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v199
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[196:199], v160, s[8:11], 0 offen offset:256
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a72
    v_accvgpr_read_b32 v1, a73
    v_accvgpr_read_b32 v2, a74
    v_accvgpr_read_b32 v3, a75
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a76
    v_accvgpr_read_b32 v5, a77
    v_accvgpr_read_b32 v6, a78
    v_accvgpr_read_b32 v7, a79
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(24)
    v_permlane16_swap_b32 v200, v202
    v_permlane16_swap_b32 v201, v203
    v_lshlrev_b32 v160, 16, v200
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v200
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v201
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v201
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v202
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v202
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v203
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v203
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 80
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[200:203], v160, s[8:11], 0 offen
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a80
    v_accvgpr_read_b32 v1, a81
    v_accvgpr_read_b32 v2, a82
    v_accvgpr_read_b32 v3, a83
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a84
    v_accvgpr_read_b32 v5, a85
    v_accvgpr_read_b32 v6, a86
    v_accvgpr_read_b32 v7, a87
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(25)
    v_permlane16_swap_b32 v204, v206
    v_permlane16_swap_b32 v205, v207
    v_lshlrev_b32 v160, 16, v204
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v204
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v205
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v205
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v206
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v206
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v207
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v207
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[204:207], v160, s[8:11], 0 offen offset:64
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a88
    v_accvgpr_read_b32 v1, a89
    v_accvgpr_read_b32 v2, a90
    v_accvgpr_read_b32 v3, a91
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a92
    v_accvgpr_read_b32 v5, a93
    v_accvgpr_read_b32 v6, a94
    v_accvgpr_read_b32 v7, a95
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(26)
    v_permlane16_swap_b32 v208, v210
    v_permlane16_swap_b32 v209, v211
    v_lshlrev_b32 v160, 16, v208
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v208
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v209
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v209
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v210
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v210
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v211
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v211
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[208:211], v160, s[8:11], 0 offen offset:128
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a96
    v_accvgpr_read_b32 v1, a97
    v_accvgpr_read_b32 v2, a98
    v_accvgpr_read_b32 v3, a99
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a100
    v_accvgpr_read_b32 v5, a101
    v_accvgpr_read_b32 v6, a102
    v_accvgpr_read_b32 v7, a103
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(27)
    v_permlane16_swap_b32 v212, v214
    v_permlane16_swap_b32 v213, v215
    v_lshlrev_b32 v160, 16, v212
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v212
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v213
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v213
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v214
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v214
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v215
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v215
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[212:215], v160, s[8:11], 0 offen offset:192
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a104
    v_accvgpr_read_b32 v1, a105
    v_accvgpr_read_b32 v2, a106
    v_accvgpr_read_b32 v3, a107
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a108
    v_accvgpr_read_b32 v5, a109
    v_accvgpr_read_b32 v6, a110
    v_accvgpr_read_b32 v7, a111
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(28)
    v_permlane16_swap_b32 v216, v218
    v_permlane16_swap_b32 v217, v219
    v_lshlrev_b32 v160, 16, v216
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v216
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v217
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v217
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v218
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v218
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v219
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v219
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[216:219], v160, s[8:11], 0 offen offset:256
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a112
    v_accvgpr_read_b32 v1, a113
    v_accvgpr_read_b32 v2, a114
    v_accvgpr_read_b32 v3, a115
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a116
    v_accvgpr_read_b32 v5, a117
    v_accvgpr_read_b32 v6, a118
    v_accvgpr_read_b32 v7, a119
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(29)
    v_permlane16_swap_b32 v220, v222
    v_permlane16_swap_b32 v221, v223
    v_lshlrev_b32 v160, 16, v220
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v220
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v221
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v221
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v222
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v222
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v223
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v223
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 96
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[220:223], v160, s[8:11], 0 offen
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a120
    v_accvgpr_read_b32 v1, a121
    v_accvgpr_read_b32 v2, a122
    v_accvgpr_read_b32 v3, a123
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a124
    v_accvgpr_read_b32 v5, a125
    v_accvgpr_read_b32 v6, a126
    v_accvgpr_read_b32 v7, a127
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(30)
    v_permlane16_swap_b32 v224, v226
    v_permlane16_swap_b32 v225, v227
    v_lshlrev_b32 v160, 16, v224
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v224
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v225
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v225
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v226
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v226
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v227
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v227
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[224:227], v160, s[8:11], 0 offen offset:64
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a128
    v_accvgpr_read_b32 v1, a129
    v_accvgpr_read_b32 v2, a130
    v_accvgpr_read_b32 v3, a131
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a132
    v_accvgpr_read_b32 v5, a133
    v_accvgpr_read_b32 v6, a134
    v_accvgpr_read_b32 v7, a135
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v164, v166
    v_permlane16_swap_b32 v165, v167
    v_lshlrev_b32 v160, 16, v164
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v164
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v165
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v165
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v166
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v166
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v167
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v167
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[164:167], v160, s[8:11], 0 offen offset:128
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a136
    v_accvgpr_read_b32 v1, a137
    v_accvgpr_read_b32 v2, a138
    v_accvgpr_read_b32 v3, a139
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a140
    v_accvgpr_read_b32 v5, a141
    v_accvgpr_read_b32 v6, a142
    v_accvgpr_read_b32 v7, a143
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v168, v170
    v_permlane16_swap_b32 v169, v171
    v_lshlrev_b32 v160, 16, v168
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v168
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v169
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v169
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v170
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v170
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v171
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v171
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[168:171], v160, s[8:11], 0 offen offset:192
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a144
    v_accvgpr_read_b32 v1, a145
    v_accvgpr_read_b32 v2, a146
    v_accvgpr_read_b32 v3, a147
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a148
    v_accvgpr_read_b32 v5, a149
    v_accvgpr_read_b32 v6, a150
    v_accvgpr_read_b32 v7, a151
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v172, v174
    v_permlane16_swap_b32 v173, v175
    v_lshlrev_b32 v160, 16, v172
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v172
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v173
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v173
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v174
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v174
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v175
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v175
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[172:175], v160, s[8:11], 0 offen offset:256
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a152
    v_accvgpr_read_b32 v1, a153
    v_accvgpr_read_b32 v2, a154
    v_accvgpr_read_b32 v3, a155
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a156
    v_accvgpr_read_b32 v5, a157
    v_accvgpr_read_b32 v6, a158
    v_accvgpr_read_b32 v7, a159
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v176, v178
    v_permlane16_swap_b32 v177, v179
    v_lshlrev_b32 v160, 16, v176
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v176
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v177
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v177
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v178
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v178
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v179
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v179
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 112
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[176:179], v160, s[8:11], 0 offen
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a160
    v_accvgpr_read_b32 v1, a161
    v_accvgpr_read_b32 v2, a162
    v_accvgpr_read_b32 v3, a163
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a164
    v_accvgpr_read_b32 v5, a165
    v_accvgpr_read_b32 v6, a166
    v_accvgpr_read_b32 v7, a167
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v180, v182
    v_permlane16_swap_b32 v181, v183
    v_lshlrev_b32 v160, 16, v180
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v180
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v181
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v181
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v182
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v182
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v183
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v183
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[180:183], v160, s[8:11], 0 offen offset:64
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 64
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a168
    v_accvgpr_read_b32 v1, a169
    v_accvgpr_read_b32 v2, a170
    v_accvgpr_read_b32 v3, a171
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a172
    v_accvgpr_read_b32 v5, a173
    v_accvgpr_read_b32 v6, a174
    v_accvgpr_read_b32 v7, a175
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v184, v186
    v_permlane16_swap_b32 v185, v187
    v_lshlrev_b32 v160, 16, v184
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v184
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v185
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v185
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v186
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v186
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v187
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v187
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[184:187], v160, s[8:11], 0 offen offset:128
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a176
    v_accvgpr_read_b32 v1, a177
    v_accvgpr_read_b32 v2, a178
    v_accvgpr_read_b32 v3, a179
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a180
    v_accvgpr_read_b32 v5, a181
    v_accvgpr_read_b32 v6, a182
    v_accvgpr_read_b32 v7, a183
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v188, v190
    v_permlane16_swap_b32 v189, v191
    v_lshlrev_b32 v160, 16, v188
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v188
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v189
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v189
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v190
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v190
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v191
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v191
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[188:191], v160, s[8:11], 0 offen offset:192
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a184
    v_accvgpr_read_b32 v1, a185
    v_accvgpr_read_b32 v2, a186
    v_accvgpr_read_b32 v3, a187
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a188
    v_accvgpr_read_b32 v5, a189
    v_accvgpr_read_b32 v6, a190
    v_accvgpr_read_b32 v7, a191
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v192, v194
    v_permlane16_swap_b32 v193, v195
    v_lshlrev_b32 v160, 16, v192
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v192
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v193
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v193
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v194
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v194
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v195
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v195
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[192:195], v160, s[8:11], 0 offen offset:256
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a192
    v_accvgpr_read_b32 v1, a193
    v_accvgpr_read_b32 v2, a194
    v_accvgpr_read_b32 v3, a195
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a196
    v_accvgpr_read_b32 v5, a197
    v_accvgpr_read_b32 v6, a198
    v_accvgpr_read_b32 v7, a199
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v196, v198
    v_permlane16_swap_b32 v197, v199
    v_lshlrev_b32 v160, 16, v196
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v196
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v197
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v197
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v198
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v198
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v199
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v199
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 128
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[196:199], v160, s[8:11], 0 offen
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a200
    v_accvgpr_read_b32 v1, a201
    v_accvgpr_read_b32 v2, a202
    v_accvgpr_read_b32 v3, a203
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a204
    v_accvgpr_read_b32 v5, a205
    v_accvgpr_read_b32 v6, a206
    v_accvgpr_read_b32 v7, a207
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v200, v202
    v_permlane16_swap_b32 v201, v203
    v_lshlrev_b32 v160, 16, v200
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v200
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v201
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v201
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v202
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v202
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v203
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v203
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[200:203], v160, s[8:11], 0 offen offset:64
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 80
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a208
    v_accvgpr_read_b32 v1, a209
    v_accvgpr_read_b32 v2, a210
    v_accvgpr_read_b32 v3, a211
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a212
    v_accvgpr_read_b32 v5, a213
    v_accvgpr_read_b32 v6, a214
    v_accvgpr_read_b32 v7, a215
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v204, v206
    v_permlane16_swap_b32 v205, v207
    v_lshlrev_b32 v160, 16, v204
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v204
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v205
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v205
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v206
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v206
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v207
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v207
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[204:207], v160, s[8:11], 0 offen offset:128
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a216
    v_accvgpr_read_b32 v1, a217
    v_accvgpr_read_b32 v2, a218
    v_accvgpr_read_b32 v3, a219
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:64
    v_accvgpr_read_b32 v4, a220
    v_accvgpr_read_b32 v5, a221
    v_accvgpr_read_b32 v6, a222
    v_accvgpr_read_b32 v7, a223
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v208, v210
    v_permlane16_swap_b32 v209, v211
    v_lshlrev_b32 v160, 16, v208
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v208
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v209
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v209
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v210
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v210
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v211
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v211
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[208:211], v160, s[8:11], 0 offen offset:192
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a224
    v_accvgpr_read_b32 v1, a225
    v_accvgpr_read_b32 v2, a226
    v_accvgpr_read_b32 v3, a227
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:128
    v_accvgpr_read_b32 v4, a228
    v_accvgpr_read_b32 v5, a229
    v_accvgpr_read_b32 v6, a230
    v_accvgpr_read_b32 v7, a231
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v212, v214
    v_permlane16_swap_b32 v213, v215
    v_lshlrev_b32 v160, 16, v212
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v212
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v213
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v213
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v214
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v214
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v215
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v215
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[212:215], v160, s[8:11], 0 offen offset:256
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a232
    v_accvgpr_read_b32 v1, a233
    v_accvgpr_read_b32 v2, a234
    v_accvgpr_read_b32 v3, a235
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:192
    v_accvgpr_read_b32 v4, a236
    v_accvgpr_read_b32 v5, a237
    v_accvgpr_read_b32 v6, a238
    v_accvgpr_read_b32 v7, a239
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v216, v218
    v_permlane16_swap_b32 v217, v219
    v_lshlrev_b32 v160, 16, v216
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v216
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v217
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v217
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v218
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v218
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v219
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v219
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s8, s8, s13
    s_addc_u32 s9, s9, 0
    s_sub_u32 s10, s27, 144
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[216:219], v160, s[8:11], 0 offen
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a240
    v_accvgpr_read_b32 v1, a241
    v_accvgpr_read_b32 v2, a242
    v_accvgpr_read_b32 v3, a243
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:256
    v_accvgpr_read_b32 v4, a244
    v_accvgpr_read_b32 v5, a245
    v_accvgpr_read_b32 v6, a246
    v_accvgpr_read_b32 v7, a247
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v220, v222
    v_permlane16_swap_b32 v221, v223
    v_lshlrev_b32 v160, 16, v220
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v220
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v221
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v221
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v222
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v222
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v223
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v223
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[220:223], v160, s[8:11], 0 offen offset:64
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 96
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_accvgpr_read_b32 v0, a248
    v_accvgpr_read_b32 v1, a249
    v_accvgpr_read_b32 v2, a250
    v_accvgpr_read_b32 v3, a251
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen
    v_accvgpr_read_b32 v4, a252
    v_accvgpr_read_b32 v5, a253
    v_accvgpr_read_b32 v6, a254
    v_accvgpr_read_b32 v7, a255
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v224, v226
    v_permlane16_swap_b32 v225, v227
    v_lshlrev_b32 v160, 16, v224
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v224
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v225
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v225
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v226
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v226
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v227
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v227
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[224:227], v160, s[8:11], 0 offen offset:128
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[8:9] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[10:11] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[12:13] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[14:15] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v164, v166
    v_permlane16_swap_b32 v165, v167
    v_lshlrev_b32 v160, 16, v164
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v164
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v165
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v165
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v166
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v166
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v167
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v167
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[164:167], v160, s[8:11], 0 offen offset:192
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[16:17] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[18:19] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[20:21] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[22:23] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v168, v170
    v_permlane16_swap_b32 v169, v171
    v_lshlrev_b32 v160, 16, v168
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v168
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v169
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v169
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v170
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v170
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v171
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v171
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_nop 1
    v_cndmask_b32 v160, v157, v159, vcc
    buffer_load_dwordx4 v[168:171], v160, s[8:11], 0 offen offset:256
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[24:25] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[26:27] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[28:29] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[30:31] op_sel_hi:[0,1]
    s_waitcnt vmcnt(31)
    v_permlane16_swap_b32 v172, v174
    v_permlane16_swap_b32 v173, v175
    v_lshlrev_b32 v160, 16, v172
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v172
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v173
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v173
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v174
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v174
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v175
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v175
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[32:33] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[34:35] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[36:37] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[38:39] op_sel_hi:[0,1]
    s_waitcnt vmcnt(30)
    v_permlane16_swap_b32 v176, v178
    v_permlane16_swap_b32 v177, v179
    v_lshlrev_b32 v160, 16, v176
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v176
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v177
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v177
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v178
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v178
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v179
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v179
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 112
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[40:41] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[42:43] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen
    v_pk_mul_f32 v[4:5], s[28:29], v[44:45] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[46:47] op_sel_hi:[0,1]
    s_waitcnt vmcnt(29)
    v_permlane16_swap_b32 v180, v182
    v_permlane16_swap_b32 v181, v183
    v_lshlrev_b32 v160, 16, v180
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v180
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v181
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v181
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v182
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v182
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v183
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v183
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[48:49] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[50:51] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[52:53] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[54:55] op_sel_hi:[0,1]
    s_waitcnt vmcnt(28)
    v_permlane16_swap_b32 v184, v186
    v_permlane16_swap_b32 v185, v187
    v_lshlrev_b32 v160, 16, v184
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v184
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v185
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v185
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v186
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v186
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v187
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v187
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[56:57] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[58:59] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[60:61] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[62:63] op_sel_hi:[0,1]
    s_waitcnt vmcnt(27)
    v_permlane16_swap_b32 v188, v190
    v_permlane16_swap_b32 v189, v191
    v_lshlrev_b32 v160, 16, v188
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v188
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v189
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v189
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v190
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v190
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v191
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v191
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[64:65] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[66:67] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[68:69] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[70:71] op_sel_hi:[0,1]
    s_waitcnt vmcnt(26)
    v_permlane16_swap_b32 v192, v194
    v_permlane16_swap_b32 v193, v195
    v_lshlrev_b32 v160, 16, v192
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v192
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v193
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v193
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v194
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v194
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v195
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v195
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[72:73] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[74:75] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[76:77] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[78:79] op_sel_hi:[0,1]
    s_waitcnt vmcnt(25)
    v_permlane16_swap_b32 v196, v198
    v_permlane16_swap_b32 v197, v199
    v_lshlrev_b32 v160, 16, v196
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v196
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v197
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v197
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v198
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v198
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v199
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v199
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 128
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[80:81] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[82:83] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen
    v_pk_mul_f32 v[4:5], s[28:29], v[84:85] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[86:87] op_sel_hi:[0,1]
    s_waitcnt vmcnt(24)
    v_permlane16_swap_b32 v200, v202
    v_permlane16_swap_b32 v201, v203
    v_lshlrev_b32 v160, 16, v200
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v200
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v201
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v201
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v202
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v202
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v203
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v203
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[88:89] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[90:91] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[92:93] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[94:95] op_sel_hi:[0,1]
    s_waitcnt vmcnt(23)
    v_permlane16_swap_b32 v204, v206
    v_permlane16_swap_b32 v205, v207
    v_lshlrev_b32 v160, 16, v204
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v204
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v205
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v205
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v206
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v206
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v207
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v207
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[96:97] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[98:99] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[100:101] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[102:103] op_sel_hi:[0,1]
    s_waitcnt vmcnt(22)
    v_permlane16_swap_b32 v208, v210
    v_permlane16_swap_b32 v209, v211
    v_lshlrev_b32 v160, 16, v208
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v208
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v209
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v209
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v210
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v210
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v211
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v211
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[104:105] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[106:107] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[108:109] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[110:111] op_sel_hi:[0,1]
    s_waitcnt vmcnt(21)
    v_permlane16_swap_b32 v212, v214
    v_permlane16_swap_b32 v213, v215
    v_lshlrev_b32 v160, 16, v212
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v212
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v213
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v213
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v214
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v214
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v215
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v215
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[112:113] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[114:115] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:256
    v_pk_mul_f32 v[4:5], s[28:29], v[116:117] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[118:119] op_sel_hi:[0,1]
    s_waitcnt vmcnt(20)
    v_permlane16_swap_b32 v216, v218
    v_permlane16_swap_b32 v217, v219
    v_lshlrev_b32 v160, 16, v216
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v216
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v217
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v217
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v218
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v218
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v219
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v219
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 0, v156
    v_cmp_gt_u32 vcc, s1, v160
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 144
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[120:121] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[122:123] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen
    v_pk_mul_f32 v[4:5], s[28:29], v[124:125] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[126:127] op_sel_hi:[0,1]
    s_waitcnt vmcnt(19)
    v_permlane16_swap_b32 v220, v222
    v_permlane16_swap_b32 v221, v223
    v_lshlrev_b32 v160, 16, v220
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v220
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v221
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v221
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v222
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v222
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v223
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v223
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 32, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[128:129] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[130:131] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:64
    v_pk_mul_f32 v[4:5], s[28:29], v[132:133] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[134:135] op_sel_hi:[0,1]
    s_waitcnt vmcnt(18)
    v_permlane16_swap_b32 v224, v226
    v_permlane16_swap_b32 v225, v227
    v_lshlrev_b32 v160, 16, v224
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v224
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v225
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v225
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v226
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v226
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v227
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v227
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 64, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[136:137] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[138:139] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:128
    v_pk_mul_f32 v[4:5], s[28:29], v[140:141] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[142:143] op_sel_hi:[0,1]
    s_waitcnt vmcnt(17)
    v_permlane16_swap_b32 v164, v166
    v_permlane16_swap_b32 v165, v167
    v_lshlrev_b32 v160, 16, v164
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v164
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v165
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v165
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v166
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v166
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v167
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v167
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 96, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    v_pk_mul_f32 v[0:1], s[28:29], v[144:145] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[146:147] op_sel_hi:[0,1]
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:192
    v_pk_mul_f32 v[4:5], s[28:29], v[148:149] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[150:151] op_sel_hi:[0,1]
    s_waitcnt vmcnt(16)
    v_permlane16_swap_b32 v168, v170
    v_permlane16_swap_b32 v169, v171
    v_lshlrev_b32 v160, 16, v168
    v_fmac_f32 v0, s29, v160
    v_and_b32 v160, 0xffff0000, v168
    v_fmac_f32 v1, s29, v160
    v_lshlrev_b32 v160, 16, v169
    v_fmac_f32 v2, s29, v160
    v_and_b32 v160, 0xffff0000, v169
    v_fmac_f32 v3, s29, v160
    v_lshlrev_b32 v160, 16, v170
    v_fmac_f32 v4, s29, v160
    v_and_b32 v160, 0xffff0000, v170
    v_fmac_f32 v5, s29, v160
    v_lshlrev_b32 v160, 16, v171
    v_fmac_f32 v6, s29, v160
    v_and_b32 v160, 0xffff0000, v171
    v_fmac_f32 v7, s29, v160
    v_add_u32 v160, 128, v156
    v_cmp_gt_u32 vcc, s1, v160
    v_cvt_pk_bf16_f32 v152, v0, v1
    v_cvt_pk_bf16_f32 v153, v2, v3
    v_cvt_pk_bf16_f32 v154, v4, v5
    v_cvt_pk_bf16_f32 v155, v6, v7
    s_nop 0
    v_permlane16_swap_b32 v152, v154
    v_permlane16_swap_b32 v153, v155
    v_cndmask_b32 v160, v157, v158, vcc
    buffer_store_dwordx4 v[152:155], v160, s[4:7], 0 offen offset:256
.Lbf16_320x320x64.remainder:
    s_and_b32 s1, s26, 7
    s_cbranch_scc0 .Lbf16_320x320x64.done
    s_lshr_b32 s1, s26, 4
    s_cmp_eq_u32 s1, 1
    s_cbranch_scc0 .Lbf16_320x320x64.gathered.1
    v_accvgpr_mov_b32 a0, a4
    v_accvgpr_mov_b32 a1, a5
    v_accvgpr_mov_b32 a2, a6
    v_accvgpr_mov_b32 a3, a7
    v_accvgpr_mov_b32 a40, a44
    v_accvgpr_mov_b32 a41, a45
    v_accvgpr_mov_b32 a42, a46
    v_accvgpr_mov_b32 a43, a47
    v_accvgpr_mov_b32 a80, a84
    v_accvgpr_mov_b32 a81, a85
    v_accvgpr_mov_b32 a82, a86
    v_accvgpr_mov_b32 a83, a87
    v_accvgpr_mov_b32 a120, a124
    v_accvgpr_mov_b32 a121, a125
    v_accvgpr_mov_b32 a122, a126
    v_accvgpr_mov_b32 a123, a127
    v_accvgpr_mov_b32 a160, a164
    v_accvgpr_mov_b32 a161, a165
    v_accvgpr_mov_b32 a162, a166
    v_accvgpr_mov_b32 a163, a167
    v_accvgpr_mov_b32 a200, a204
    v_accvgpr_mov_b32 a201, a205
    v_accvgpr_mov_b32 a202, a206
    v_accvgpr_mov_b32 a203, a207
    v_accvgpr_mov_b32 a240, a244
    v_accvgpr_mov_b32 a241, a245
    v_accvgpr_mov_b32 a242, a246
    v_accvgpr_mov_b32 a243, a247
    v_mov_b32 v32, v36
    v_mov_b32 v33, v37
    v_mov_b32 v34, v38
    v_mov_b32 v35, v39
    v_mov_b32 v72, v76
    v_mov_b32 v73, v77
    v_mov_b32 v74, v78
    v_mov_b32 v75, v79
    v_mov_b32 v112, v116
    v_mov_b32 v113, v117
    v_mov_b32 v114, v118
    v_mov_b32 v115, v119
.Lbf16_320x320x64.gathered.1:
    s_cmp_eq_u32 s1, 2
    s_cbranch_scc0 .Lbf16_320x320x64.gathered.2
    v_accvgpr_mov_b32 a0, a8
    v_accvgpr_mov_b32 a1, a9
    v_accvgpr_mov_b32 a2, a10
    v_accvgpr_mov_b32 a3, a11
    v_accvgpr_mov_b32 a40, a48
    v_accvgpr_mov_b32 a41, a49
    v_accvgpr_mov_b32 a42, a50
    v_accvgpr_mov_b32 a43, a51
    v_accvgpr_mov_b32 a80, a88
    v_accvgpr_mov_b32 a81, a89
    v_accvgpr_mov_b32 a82, a90
    v_accvgpr_mov_b32 a83, a91
    v_accvgpr_mov_b32 a120, a128
    v_accvgpr_mov_b32 a121, a129
    v_accvgpr_mov_b32 a122, a130
    v_accvgpr_mov_b32 a123, a131
    v_accvgpr_mov_b32 a160, a168
    v_accvgpr_mov_b32 a161, a169
    v_accvgpr_mov_b32 a162, a170
    v_accvgpr_mov_b32 a163, a171
    v_accvgpr_mov_b32 a200, a208
    v_accvgpr_mov_b32 a201, a209
    v_accvgpr_mov_b32 a202, a210
    v_accvgpr_mov_b32 a203, a211
    v_accvgpr_mov_b32 a240, a248
    v_accvgpr_mov_b32 a241, a249
    v_accvgpr_mov_b32 a242, a250
    v_accvgpr_mov_b32 a243, a251
    v_mov_b32 v32, v40
    v_mov_b32 v33, v41
    v_mov_b32 v34, v42
    v_mov_b32 v35, v43
    v_mov_b32 v72, v80
    v_mov_b32 v73, v81
    v_mov_b32 v74, v82
    v_mov_b32 v75, v83
    v_mov_b32 v112, v120
    v_mov_b32 v113, v121
    v_mov_b32 v114, v122
    v_mov_b32 v115, v123
.Lbf16_320x320x64.gathered.2:
    s_cmp_eq_u32 s1, 3
    s_cbranch_scc0 .Lbf16_320x320x64.gathered.3
    v_accvgpr_mov_b32 a0, a12
    v_accvgpr_mov_b32 a1, a13
    v_accvgpr_mov_b32 a2, a14
    v_accvgpr_mov_b32 a3, a15
    v_accvgpr_mov_b32 a40, a52
    v_accvgpr_mov_b32 a41, a53
    v_accvgpr_mov_b32 a42, a54
    v_accvgpr_mov_b32 a43, a55
    v_accvgpr_mov_b32 a80, a92
    v_accvgpr_mov_b32 a81, a93
    v_accvgpr_mov_b32 a82, a94
    v_accvgpr_mov_b32 a83, a95
    v_accvgpr_mov_b32 a120, a132
    v_accvgpr_mov_b32 a121, a133
    v_accvgpr_mov_b32 a122, a134
    v_accvgpr_mov_b32 a123, a135
    v_accvgpr_mov_b32 a160, a172
    v_accvgpr_mov_b32 a161, a173
    v_accvgpr_mov_b32 a162, a174
    v_accvgpr_mov_b32 a163, a175
    v_accvgpr_mov_b32 a200, a212
    v_accvgpr_mov_b32 a201, a213
    v_accvgpr_mov_b32 a202, a214
    v_accvgpr_mov_b32 a203, a215
    v_accvgpr_mov_b32 a240, a252
    v_accvgpr_mov_b32 a241, a253
    v_accvgpr_mov_b32 a242, a254
    v_accvgpr_mov_b32 a243, a255
    v_mov_b32 v32, v44
    v_mov_b32 v33, v45
    v_mov_b32 v34, v46
    v_mov_b32 v35, v47
    v_mov_b32 v72, v84
    v_mov_b32 v73, v85
    v_mov_b32 v74, v86
    v_mov_b32 v75, v87
    v_mov_b32 v112, v124
    v_mov_b32 v113, v125
    v_mov_b32 v114, v126
    v_mov_b32 v115, v127
.Lbf16_320x320x64.gathered.3:
    s_cmp_eq_u32 s1, 4
    s_cbranch_scc0 .Lbf16_320x320x64.gathered.4
    v_accvgpr_mov_b32 a0, a16
    v_accvgpr_mov_b32 a1, a17
    v_accvgpr_mov_b32 a2, a18
    v_accvgpr_mov_b32 a3, a19
    v_accvgpr_mov_b32 a40, a56
    v_accvgpr_mov_b32 a41, a57
    v_accvgpr_mov_b32 a42, a58
    v_accvgpr_mov_b32 a43, a59
    v_accvgpr_mov_b32 a80, a96
    v_accvgpr_mov_b32 a81, a97
    v_accvgpr_mov_b32 a82, a98
    v_accvgpr_mov_b32 a83, a99
    v_accvgpr_mov_b32 a120, a136
    v_accvgpr_mov_b32 a121, a137
    v_accvgpr_mov_b32 a122, a138
    v_accvgpr_mov_b32 a123, a139
    v_accvgpr_mov_b32 a160, a176
    v_accvgpr_mov_b32 a161, a177
    v_accvgpr_mov_b32 a162, a178
    v_accvgpr_mov_b32 a163, a179
    v_accvgpr_mov_b32 a200, a216
    v_accvgpr_mov_b32 a201, a217
    v_accvgpr_mov_b32 a202, a218
    v_accvgpr_mov_b32 a203, a219
    v_accvgpr_write_b32 a240, v8
    v_accvgpr_write_b32 a241, v9
    v_accvgpr_write_b32 a242, v10
    v_accvgpr_write_b32 a243, v11
    v_mov_b32 v32, v48
    v_mov_b32 v33, v49
    v_mov_b32 v34, v50
    v_mov_b32 v35, v51
    v_mov_b32 v72, v88
    v_mov_b32 v73, v89
    v_mov_b32 v74, v90
    v_mov_b32 v75, v91
    v_mov_b32 v112, v128
    v_mov_b32 v113, v129
    v_mov_b32 v114, v130
    v_mov_b32 v115, v131
.Lbf16_320x320x64.gathered.4:
    s_cmp_eq_u32 s1, 5
    s_cbranch_scc0 .Lbf16_320x320x64.gathered.5
    v_accvgpr_mov_b32 a0, a20
    v_accvgpr_mov_b32 a1, a21
    v_accvgpr_mov_b32 a2, a22
    v_accvgpr_mov_b32 a3, a23
    v_accvgpr_mov_b32 a40, a60
    v_accvgpr_mov_b32 a41, a61
    v_accvgpr_mov_b32 a42, a62
    v_accvgpr_mov_b32 a43, a63
    v_accvgpr_mov_b32 a80, a100
    v_accvgpr_mov_b32 a81, a101
    v_accvgpr_mov_b32 a82, a102
    v_accvgpr_mov_b32 a83, a103
    v_accvgpr_mov_b32 a120, a140
    v_accvgpr_mov_b32 a121, a141
    v_accvgpr_mov_b32 a122, a142
    v_accvgpr_mov_b32 a123, a143
    v_accvgpr_mov_b32 a160, a180
    v_accvgpr_mov_b32 a161, a181
    v_accvgpr_mov_b32 a162, a182
    v_accvgpr_mov_b32 a163, a183
    v_accvgpr_mov_b32 a200, a220
    v_accvgpr_mov_b32 a201, a221
    v_accvgpr_mov_b32 a202, a222
    v_accvgpr_mov_b32 a203, a223
    v_accvgpr_write_b32 a240, v12
    v_accvgpr_write_b32 a241, v13
    v_accvgpr_write_b32 a242, v14
    v_accvgpr_write_b32 a243, v15
    v_mov_b32 v32, v52
    v_mov_b32 v33, v53
    v_mov_b32 v34, v54
    v_mov_b32 v35, v55
    v_mov_b32 v72, v92
    v_mov_b32 v73, v93
    v_mov_b32 v74, v94
    v_mov_b32 v75, v95
    v_mov_b32 v112, v132
    v_mov_b32 v113, v133
    v_mov_b32 v114, v134
    v_mov_b32 v115, v135
.Lbf16_320x320x64.gathered.5:
    s_cmp_eq_u32 s1, 6
    s_cbranch_scc0 .Lbf16_320x320x64.gathered.6
    v_accvgpr_mov_b32 a0, a24
    v_accvgpr_mov_b32 a1, a25
    v_accvgpr_mov_b32 a2, a26
    v_accvgpr_mov_b32 a3, a27
    v_accvgpr_mov_b32 a40, a64
    v_accvgpr_mov_b32 a41, a65
    v_accvgpr_mov_b32 a42, a66
    v_accvgpr_mov_b32 a43, a67
    v_accvgpr_mov_b32 a80, a104
    v_accvgpr_mov_b32 a81, a105
    v_accvgpr_mov_b32 a82, a106
    v_accvgpr_mov_b32 a83, a107
    v_accvgpr_mov_b32 a120, a144
    v_accvgpr_mov_b32 a121, a145
    v_accvgpr_mov_b32 a122, a146
    v_accvgpr_mov_b32 a123, a147
    v_accvgpr_mov_b32 a160, a184
    v_accvgpr_mov_b32 a161, a185
    v_accvgpr_mov_b32 a162, a186
    v_accvgpr_mov_b32 a163, a187
    v_accvgpr_mov_b32 a200, a224
    v_accvgpr_mov_b32 a201, a225
    v_accvgpr_mov_b32 a202, a226
    v_accvgpr_mov_b32 a203, a227
    v_accvgpr_write_b32 a240, v16
    v_accvgpr_write_b32 a241, v17
    v_accvgpr_write_b32 a242, v18
    v_accvgpr_write_b32 a243, v19
    v_mov_b32 v32, v56
    v_mov_b32 v33, v57
    v_mov_b32 v34, v58
    v_mov_b32 v35, v59
    v_mov_b32 v72, v96
    v_mov_b32 v73, v97
    v_mov_b32 v74, v98
    v_mov_b32 v75, v99
    v_mov_b32 v112, v136
    v_mov_b32 v113, v137
    v_mov_b32 v114, v138
    v_mov_b32 v115, v139
.Lbf16_320x320x64.gathered.6:
    s_cmp_eq_u32 s1, 7
    s_cbranch_scc0 .Lbf16_320x320x64.gathered.7
    v_accvgpr_mov_b32 a0, a28
    v_accvgpr_mov_b32 a1, a29
    v_accvgpr_mov_b32 a2, a30
    v_accvgpr_mov_b32 a3, a31
    v_accvgpr_mov_b32 a40, a68
    v_accvgpr_mov_b32 a41, a69
    v_accvgpr_mov_b32 a42, a70
    v_accvgpr_mov_b32 a43, a71
    v_accvgpr_mov_b32 a80, a108
    v_accvgpr_mov_b32 a81, a109
    v_accvgpr_mov_b32 a82, a110
    v_accvgpr_mov_b32 a83, a111
    v_accvgpr_mov_b32 a120, a148
    v_accvgpr_mov_b32 a121, a149
    v_accvgpr_mov_b32 a122, a150
    v_accvgpr_mov_b32 a123, a151
    v_accvgpr_mov_b32 a160, a188
    v_accvgpr_mov_b32 a161, a189
    v_accvgpr_mov_b32 a162, a190
    v_accvgpr_mov_b32 a163, a191
    v_accvgpr_mov_b32 a200, a228
    v_accvgpr_mov_b32 a201, a229
    v_accvgpr_mov_b32 a202, a230
    v_accvgpr_mov_b32 a203, a231
    v_accvgpr_write_b32 a240, v20
    v_accvgpr_write_b32 a241, v21
    v_accvgpr_write_b32 a242, v22
    v_accvgpr_write_b32 a243, v23
    v_mov_b32 v32, v60
    v_mov_b32 v33, v61
    v_mov_b32 v34, v62
    v_mov_b32 v35, v63
    v_mov_b32 v72, v100
    v_mov_b32 v73, v101
    v_mov_b32 v74, v102
    v_mov_b32 v75, v103
    v_mov_b32 v112, v140
    v_mov_b32 v113, v141
    v_mov_b32 v114, v142
    v_mov_b32 v115, v143
.Lbf16_320x320x64.gathered.7:
    s_cmp_eq_u32 s1, 8
    s_cbranch_scc0 .Lbf16_320x320x64.gathered.8
    v_accvgpr_mov_b32 a0, a32
    v_accvgpr_mov_b32 a1, a33
    v_accvgpr_mov_b32 a2, a34
    v_accvgpr_mov_b32 a3, a35
    v_accvgpr_mov_b32 a40, a72
    v_accvgpr_mov_b32 a41, a73
    v_accvgpr_mov_b32 a42, a74
    v_accvgpr_mov_b32 a43, a75
    v_accvgpr_mov_b32 a80, a112
    v_accvgpr_mov_b32 a81, a113
    v_accvgpr_mov_b32 a82, a114
    v_accvgpr_mov_b32 a83, a115
    v_accvgpr_mov_b32 a120, a152
    v_accvgpr_mov_b32 a121, a153
    v_accvgpr_mov_b32 a122, a154
    v_accvgpr_mov_b32 a123, a155
    v_accvgpr_mov_b32 a160, a192
    v_accvgpr_mov_b32 a161, a193
    v_accvgpr_mov_b32 a162, a194
    v_accvgpr_mov_b32 a163, a195
    v_accvgpr_mov_b32 a200, a232
    v_accvgpr_mov_b32 a201, a233
    v_accvgpr_mov_b32 a202, a234
    v_accvgpr_mov_b32 a203, a235
    v_accvgpr_write_b32 a240, v24
    v_accvgpr_write_b32 a241, v25
    v_accvgpr_write_b32 a242, v26
    v_accvgpr_write_b32 a243, v27
    v_mov_b32 v32, v64
    v_mov_b32 v33, v65
    v_mov_b32 v34, v66
    v_mov_b32 v35, v67
    v_mov_b32 v72, v104
    v_mov_b32 v73, v105
    v_mov_b32 v74, v106
    v_mov_b32 v75, v107
    v_mov_b32 v112, v144
    v_mov_b32 v113, v145
    v_mov_b32 v114, v146
    v_mov_b32 v115, v147
.Lbf16_320x320x64.gathered.8:
    s_cmp_eq_u32 s1, 9
    s_cbranch_scc0 .Lbf16_320x320x64.gathered.9
    v_accvgpr_mov_b32 a0, a36
    v_accvgpr_mov_b32 a1, a37
    v_accvgpr_mov_b32 a2, a38
    v_accvgpr_mov_b32 a3, a39
    v_accvgpr_mov_b32 a40, a76
    v_accvgpr_mov_b32 a41, a77
    v_accvgpr_mov_b32 a42, a78
    v_accvgpr_mov_b32 a43, a79
    v_accvgpr_mov_b32 a80, a116
    v_accvgpr_mov_b32 a81, a117
    v_accvgpr_mov_b32 a82, a118
    v_accvgpr_mov_b32 a83, a119
    v_accvgpr_mov_b32 a120, a156
    v_accvgpr_mov_b32 a121, a157
    v_accvgpr_mov_b32 a122, a158
    v_accvgpr_mov_b32 a123, a159
    v_accvgpr_mov_b32 a160, a196
    v_accvgpr_mov_b32 a161, a197
    v_accvgpr_mov_b32 a162, a198
    v_accvgpr_mov_b32 a163, a199
    v_accvgpr_mov_b32 a200, a236
    v_accvgpr_mov_b32 a201, a237
    v_accvgpr_mov_b32 a202, a238
    v_accvgpr_mov_b32 a203, a239
    v_accvgpr_write_b32 a240, v28
    v_accvgpr_write_b32 a241, v29
    v_accvgpr_write_b32 a242, v30
    v_accvgpr_write_b32 a243, v31
    v_mov_b32 v32, v68
    v_mov_b32 v33, v69
    v_mov_b32 v34, v70
    v_mov_b32 v35, v71
    v_mov_b32 v72, v108
    v_mov_b32 v73, v109
    v_mov_b32 v74, v110
    v_mov_b32 v75, v111
    v_mov_b32 v112, v148
    v_mov_b32 v113, v149
    v_mov_b32 v114, v150
    v_mov_b32 v115, v151
.Lbf16_320x320x64.gathered.9:
    s_lshl_b32 s1, s29, 1
    s_cbranch_scc1 .Lbf16_320x320x64.remainder_with_c
    v_mbcnt_lo_u32_b32 v152, -1, 0
    v_mbcnt_hi_u32_b32 v152, -1, v152
    v_lshrrev_b32 v152, 4, v152
    v_lshlrev_b32 v152, 2, v152
    s_and_b32 s3, s26, 8
    v_sub_u32 v152, v152, s3
    s_and_b32 s1, s26, -8
    s_sub_u32 s3, s26, s1
    s_add_u32 s1, s1, s2
    v_mov_b32 v153, -4096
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
    v_mbcnt_lo_u32_b32 v154, -1, 0
    v_mbcnt_hi_u32_b32 v154, -1, v154
    v_and_b32 v154, 15, v154
    v_mul_lo_u32 v154, v154, s31
    v_lshl_add_u32 v154, v152, 1, v154
    v_add_u32 v155, 0, v152
    v_cmp_gt_u32 vcc, s3, v155
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a0
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen
    v_add_u32 v155, 1, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a1
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:2
    v_add_u32 v155, 2, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v0, a2
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen offset:4
    v_add_u32 v155, 3, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a3
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:6
    v_add_u32 v155, 0, v152
    v_cmp_gt_u32 vcc, s3, v155
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a40
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen
    v_add_u32 v155, 1, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a41
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:2
    v_add_u32 v155, 2, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v0, a42
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen offset:4
    v_add_u32 v155, 3, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a43
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:6
    v_add_u32 v155, 0, v152
    v_cmp_gt_u32 vcc, s3, v155
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a80
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen
    v_add_u32 v155, 1, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a81
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:2
    v_add_u32 v155, 2, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v0, a82
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen offset:4
    v_add_u32 v155, 3, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a83
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:6
    v_add_u32 v155, 0, v152
    v_cmp_gt_u32 vcc, s3, v155
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a120
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen
    v_add_u32 v155, 1, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a121
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:2
    v_add_u32 v155, 2, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v0, a122
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen offset:4
    v_add_u32 v155, 3, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a123
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:6
    v_add_u32 v155, 0, v152
    v_cmp_gt_u32 vcc, s3, v155
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 64
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a160
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen
    v_add_u32 v155, 1, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a161
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:2
    v_add_u32 v155, 2, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v0, a162
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen offset:4
    v_add_u32 v155, 3, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a163
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:6
    v_add_u32 v155, 0, v152
    v_cmp_gt_u32 vcc, s3, v155
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 80
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a200
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen
    v_add_u32 v155, 1, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a201
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:2
    v_add_u32 v155, 2, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v0, a202
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen offset:4
    v_add_u32 v155, 3, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a203
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:6
    v_add_u32 v155, 0, v152
    v_cmp_gt_u32 vcc, s3, v155
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 96
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a240
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen
    v_add_u32 v155, 1, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a241
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:2
    v_add_u32 v155, 2, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v0, a242
    v_mul_f32 v0, s28, v0
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen offset:4
    v_add_u32 v155, 3, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_accvgpr_read_b32 v4, a243
    v_mul_f32 v4, s28, v4
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:6
    v_add_u32 v155, 0, v152
    v_cmp_gt_u32 vcc, s3, v155
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 112
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_mul_f32 v0, s28, v32
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen
    v_add_u32 v155, 1, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_mul_f32 v4, s28, v33
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:2
    v_add_u32 v155, 2, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_mul_f32 v0, s28, v34
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen offset:4
    v_add_u32 v155, 3, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_mul_f32 v4, s28, v35
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:6
    v_add_u32 v155, 0, v152
    v_cmp_gt_u32 vcc, s3, v155
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 128
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_mul_f32 v0, s28, v72
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen
    v_add_u32 v155, 1, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_mul_f32 v4, s28, v73
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:2
    v_add_u32 v155, 2, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_mul_f32 v0, s28, v74
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen offset:4
    v_add_u32 v155, 3, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_mul_f32 v4, s28, v75
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:6
    v_add_u32 v155, 0, v152
    v_cmp_gt_u32 vcc, s3, v155
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 144
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_mul_f32 v0, s28, v112
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen
    v_add_u32 v155, 1, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_mul_f32 v4, s28, v113
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:2
    v_add_u32 v155, 2, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_mul_f32 v0, s28, v114
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v0, v155, s[4:7], 0 offen offset:4
    v_add_u32 v155, 3, v152
    v_cmp_gt_u32 vcc, s3, v155
    v_mul_f32 v4, s28, v115
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v155, v153, v154, vcc
    buffer_store_short v4, v155, s[4:7], 0 offen offset:6
    s_endpgm
.Lbf16_320x320x64.remainder_with_c:
    v_mbcnt_lo_u32_b32 v152, -1, 0
    v_mbcnt_hi_u32_b32 v152, -1, v152
    v_lshrrev_b32 v152, 4, v152
    v_lshlrev_b32 v152, 2, v152
    s_and_b32 s3, s26, 8
    v_sub_u32 v152, v152, s3
    s_and_b32 s1, s26, -8
    s_sub_u32 s3, s26, s1
    s_add_u32 s1, s1, s2
    v_mov_b32 v153, -4096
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
    v_mbcnt_lo_u32_b32 v154, -1, 0
    v_mbcnt_hi_u32_b32 v154, -1, v154
    v_and_b32 v154, 15, v154
    v_mul_lo_u32 v154, v154, s31
    v_lshl_add_u32 v154, v152, 1, v154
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
    v_mbcnt_lo_u32_b32 v155, -1, 0
    v_mbcnt_hi_u32_b32 v155, -1, v155
    v_and_b32 v155, 15, v155
    v_mul_lo_u32 v155, v155, s30
    v_lshl_add_u32 v155, v152, 1, v155
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_sub_u32 s18, s27, 0
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v157, v156, s[16:19], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v158, v156, s[16:19], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v159, v156, s[16:19], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v160, v156, s[16:19], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 16
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v161, v156, s[16:19], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v162, v156, s[16:19], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v163, v156, s[16:19], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v164, v156, s[16:19], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 32
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v165, v156, s[16:19], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v166, v156, s[16:19], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v167, v156, s[16:19], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v168, v156, s[16:19], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 48
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v169, v156, s[16:19], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v170, v156, s[16:19], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v171, v156, s[16:19], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v172, v156, s[16:19], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a0
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v156, 16, v157
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 64
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v157, v156, s[16:19], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a1
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(16)
    v_lshlrev_b32 v156, 16, v158
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:2
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v158, v156, s[16:19], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v0, a2
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(17)
    v_lshlrev_b32 v156, 16, v159
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen offset:4
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v159, v156, s[16:19], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a3
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(18)
    v_lshlrev_b32 v156, 16, v160
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:6
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v160, v156, s[16:19], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 16
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a40
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(19)
    v_lshlrev_b32 v156, 16, v161
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 80
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v161, v156, s[16:19], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a41
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(20)
    v_lshlrev_b32 v156, 16, v162
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:2
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v162, v156, s[16:19], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v0, a42
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(21)
    v_lshlrev_b32 v156, 16, v163
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen offset:4
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v163, v156, s[16:19], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a43
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(22)
    v_lshlrev_b32 v156, 16, v164
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:6
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v164, v156, s[16:19], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 32
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a80
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(23)
    v_lshlrev_b32 v156, 16, v165
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 96
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v165, v156, s[16:19], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a81
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(24)
    v_lshlrev_b32 v156, 16, v166
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:2
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v166, v156, s[16:19], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v0, a82
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(25)
    v_lshlrev_b32 v156, 16, v167
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen offset:4
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v167, v156, s[16:19], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a83
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(26)
    v_lshlrev_b32 v156, 16, v168
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:6
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v168, v156, s[16:19], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 48
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a120
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(27)
    v_lshlrev_b32 v156, 16, v169
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 112
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v169, v156, s[16:19], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a121
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(28)
    v_lshlrev_b32 v156, 16, v170
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:2
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v170, v156, s[16:19], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v0, a122
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(29)
    v_lshlrev_b32 v156, 16, v171
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen offset:4
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v171, v156, s[16:19], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a123
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v156, 16, v172
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:6
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v172, v156, s[16:19], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 64
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a160
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v156, 16, v157
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 128
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v157, v156, s[16:19], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a161
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v156, 16, v158
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:2
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v158, v156, s[16:19], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v0, a162
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v156, 16, v159
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen offset:4
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v159, v156, s[16:19], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a163
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v156, 16, v160
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:6
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v160, v156, s[16:19], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 80
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a200
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v156, 16, v161
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s16, s16, s9
    s_addc_u32 s17, s17, 0
    s_sub_u32 s18, s27, 144
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v161, v156, s[16:19], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a201
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v156, 16, v162
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:2
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v162, v156, s[16:19], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v0, a202
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v156, 16, v163
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen offset:4
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v163, v156, s[16:19], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a203
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v156, 16, v164
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:6
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_nop 1
    v_cndmask_b32 v156, v153, v155, vcc
    buffer_load_ushort v164, v156, s[16:19], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 96
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a240
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(30)
    v_lshlrev_b32 v156, 16, v165
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a241
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(29)
    v_lshlrev_b32 v156, 16, v166
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v0, a242
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(28)
    v_lshlrev_b32 v156, 16, v167
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_accvgpr_read_b32 v4, a243
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(27)
    v_lshlrev_b32 v156, 16, v168
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 112
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_mul_f32 v0, s28, v32
    s_waitcnt vmcnt(26)
    v_lshlrev_b32 v156, 16, v169
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_mul_f32 v4, s28, v33
    s_waitcnt vmcnt(25)
    v_lshlrev_b32 v156, 16, v170
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_mul_f32 v0, s28, v34
    s_waitcnt vmcnt(24)
    v_lshlrev_b32 v156, 16, v171
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_mul_f32 v4, s28, v35
    s_waitcnt vmcnt(23)
    v_lshlrev_b32 v156, 16, v172
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 128
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_mul_f32 v0, s28, v72
    s_waitcnt vmcnt(22)
    v_lshlrev_b32 v156, 16, v157
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_mul_f32 v4, s28, v73
    s_waitcnt vmcnt(21)
    v_lshlrev_b32 v156, 16, v158
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_mul_f32 v0, s28, v74
    s_waitcnt vmcnt(20)
    v_lshlrev_b32 v156, 16, v159
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_mul_f32 v4, s28, v75
    s_waitcnt vmcnt(19)
    v_lshlrev_b32 v156, 16, v160
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:6
    v_add_u32 v156, 0, v152
    v_cmp_gt_u32 vcc, s3, v156
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, 0
    s_sub_u32 s6, s27, 144
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_mul_f32 v0, s28, v112
    s_waitcnt vmcnt(18)
    v_lshlrev_b32 v156, 16, v161
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen
    v_add_u32 v156, 1, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_mul_f32 v4, s28, v113
    s_waitcnt vmcnt(17)
    v_lshlrev_b32 v156, 16, v162
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:2
    v_add_u32 v156, 2, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_mul_f32 v0, s28, v114
    s_waitcnt vmcnt(16)
    v_lshlrev_b32 v156, 16, v163
    v_fmac_f32 v0, s29, v156
    v_cvt_pk_bf16_f32 v0, v0, v0
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v0, v156, s[4:7], 0 offen offset:4
    v_add_u32 v156, 3, v152
    v_cmp_gt_u32 vcc, s3, v156
    v_mul_f32 v4, s28, v115
    s_waitcnt vmcnt(15)
    v_lshlrev_b32 v156, 16, v164
    v_fmac_f32 v4, s29, v156
    v_cvt_pk_bf16_f32 v4, v4, v4
    v_cndmask_b32 v156, v153, v154, vcc
    buffer_store_short v4, v156, s[4:7], 0 offen offset:6
.Lbf16_320x320x64.done:
    s_endpgm
.size bf16_320x320x64, . - bf16_320x320x64
.p2alignl 6, 0xbf800000
.fill 256, 4, 0xbf800000

.rodata
.p2align 6
.amdhsa_kernel bf16_320x320x64
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_system_sgpr_workgroup_id_x 1
    .amdhsa_kernarg_size 144
    .amdhsa_group_segment_fixed_size 163840
    .amdhsa_next_free_vgpr 512
    .amdhsa_accum_offset 256
    .amdhsa_next_free_sgpr 59
    .amdhsa_float_denorm_mode_32 3
    .amdhsa_float_denorm_mode_16_64 3
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx950
amdhsa.kernels:
  - .name: !str bf16_320x320x64
    .symbol: !str bf16_320x320x64.kd
    .kernarg_segment_size: 144
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 163840
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 65
    .vgpr_count: 512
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
