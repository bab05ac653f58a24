.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
.amdhsa_code_object_version 5

.text
.globl bf16_32x48x32_p3
.protected bf16_32x48x32_p3
.type bf16_32x48x32_p3,@function
.p2align 8
bf16_32x48x32_p3:
    s_load_dwordx8 s[4:11], s[0:1], 0                                    ; the arguments
    s_load_dwordx8 s[12:19], s[0:1], 32
    s_load_dwordx8 s[20:27], s[0:1], 64
    s_load_dwordx8 s[28:35], s[0:1], 96
    s_load_dwordx4 s[36:39], s[0:1], 128
    v_readfirstlane_b32 s3, v0                                           ; this wave's place in the grid of waves
    s_lshr_b32 s3, s3, 6
    s_mul_i32 s40, s3, 256
    s_lshr_b32 s40, s40, 8
    s_mul_i32 s41, s40, 1
    s_sub_u32 s3, s3, s41
    v_and_b32 v4, 63, v0
    s_mul_i32 s41, s3, 2048                                              ; LDS addresses of A
    s_min_u32 s42, s40, 1
    s_mul_i32 s42, s42, 1024
    s_add_u32 s42, s42, s41
    v_bfe_u32 v6, v4, 0, 4
    v_bfe_u32 v8, v4, 4, 2
    v_lshl_add_u32 v7, v8, 4, 0
    v_lshl_add_u32 v5, v6, 6, v7
    v_lshrrev_b32 v6, 4, v5
    v_and_b32 v6, 32, v6
    v_xor_b32 v5, v5, v6
    v_add_u32 v1, s41, v5
    s_mul_i32 s41, s40, 1024                                             ; LDS addresses of B
    s_add_u32 s41, s41, 2048
    s_min_u32 s43, s3, 0
    s_mul_i32 s43, s43, 1024
    s_add_u32 s43, s43, s41
    v_add_u32 v3, s41, v5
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
    s_mul_i32 s2, s2, 32
    s_mul_i32 s12, s12, 3
    s_add_u32 s12, s12, s40
    s_mul_i32 s12, s12, 16
    s_lshl_b32 s13, s28, 1                                               ; with alpha = 0, A and B are not read: K becomes 0
    s_cselect_b32 s23, s23, 0
    s_lshr_b32 s1, s23, 5
    s_mul_i32 s13, s1, 32
    s_sub_u32 s23, s23, s13
    s_sub_u32 s1, s1, 4
    s_sub_u32 s13, s26, 1                                                ; the descriptor of A
    s_min_u32 s14, s2, s13
    s_sub_u32 s13, s13, s14
    s_min_u32 s13, s13, 31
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
    s_add_u32 s18, s18, 64
    s_sub_u32 s4, s27, 1                                                 ; the descriptor of B
    s_min_u32 s5, s12, s4
    s_sub_u32 s4, s4, s5
    s_min_u32 s4, s4, 15
    s_mul_i32 s8, s5, s25
    s_mul_hi_u32 s9, s5, s25
    s_add_u32 s44, s6, s8
    s_addc_u32 s45, s7, s9
    s_mul_i32 s8, s0, s10
    s_mul_hi_u32 s9, s0, s10
    s_add_u32 s44, s44, s8
    s_addc_u32 s45, s45, s9
    s_mul_i32 s47, s0, s11
    s_add_u32 s45, s45, s47
    s_mov_b32 s47, 0x20000
    s_mul_i32 s46, s4, s25
    s_add_u32 s46, s46, 64
    s_min_u32 s5, s40, 1                                                 ; what each lane loads
    v_lshl_add_u32 v6, s5, 6, v4
    v_lshlrev_b32 v6, 4, v6
    v_lshrrev_b32 v5, 4, v6
    v_and_b32 v5, 32, v5
    v_xor_b32 v6, v6, v5
    v_lshrrev_b32 v5, 6, v6
    v_and_b32 v6, 63, v6
    v_mul_lo_u32 v0, v5, s24
    v_add_u32 v0, v0, v6
    s_min_u32 s5, s3, 0
    v_lshl_add_u32 v6, s5, 6, v4
    v_lshlrev_b32 v6, 4, v6
    v_lshrrev_b32 v5, 4, v6
    v_and_b32 v5, 32, v5
    v_xor_b32 v6, v6, v5
    v_lshrrev_b32 v5, 6, v6
    v_and_b32 v6, 63, v6
    v_mul_lo_u32 v2, v5, s25
    v_add_u32 v2, v2, v6
    s_mov_b32 s5, 0x1400
    s_mov_b32 s7, 0
    s_mov_b32 s9, 0
    s_mov_b32 s11, 0
    s_mov_b32 s15, 0
.Lbf16_32x48x32_p3.preloop:
    s_cmp_gt_i32 s1, -4                                                  ; Skip to preloop.1 if left > 0
    s_cbranch_scc1 .Lbf16_32x48x32_p3.preloop.1
    v_accvgpr_write_b32 a0, 0                                            ; Zero m=0 n=0
    v_accvgpr_write_b32 a1, 0
    v_accvgpr_write_b32 a2, 0
    v_accvgpr_write_b32 a3, 0
    v_accvgpr_write_b32 a4, 0                                            ; Zero m=1 n=0
    v_accvgpr_write_b32 a5, 0
    v_accvgpr_write_b32 a6, 0
    v_accvgpr_write_b32 a7, 0
    s_branch .Lbf16_32x48x32_p3.tail                                     ; Skip to tail
.Lbf16_32x48x32_p3.preloop.1:
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    s_add_u32 s7, s7, 0x55555556                                         ; RingStep a gr lo
    s_cselect_b32 s6, 0xffffd800, s5                                     ; RingStep a gr hi
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+0
    s_add_u32 s42, s42, s6                                               ; GRLDSwap a
    s_add_u32 s16, s16, 64                                               ; GRPtrInc a lo
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    s_add_u32 m0, s43, 0                                                 ; GRDest b part=0
    s_add_u32 s11, s11, 0x55555556                                       ; RingStep b gr lo
    s_cselect_b32 s10, 0xffffd800, s5                                    ; RingStep b gr hi
    v_accvgpr_write_b32 a0, 0                                            ; Zero m=0 n=0
    v_accvgpr_write_b32 a1, 0
    v_accvgpr_write_b32 a2, 0
    v_accvgpr_write_b32 a3, 0
    v_accvgpr_write_b32 a4, 0                                            ; Zero m=1 n=0
    v_accvgpr_write_b32 a5, 0
    v_accvgpr_write_b32 a6, 0
    v_accvgpr_write_b32 a7, 0
    buffer_load_dwordx4 v2, s[44:47], 0 offen lds                        ; GR b part=0 iter=i+0
    s_add_u32 s43, s43, s10                                              ; GRLDSwap b
    s_add_u32 s44, s44, 64                                               ; GRPtrInc b lo
    s_addc_u32 s45, s45, 0                                               ; GRPtrInc b hi
    s_cmp_le_i32 s1, -3                                                  ; Skip to preloop.2 if left <= 1
    s_cbranch_scc1 .Lbf16_32x48x32_p3.preloop.2
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    s_add_u32 s7, s7, 0x55555556                                         ; RingStep a gr lo
    s_cselect_b32 s6, 0xffffd800, s5                                     ; RingStep a gr hi
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+1
    s_add_u32 s42, s42, s6                                               ; GRLDSwap a
    s_add_u32 s16, s16, 64                                               ; GRPtrInc a lo
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    s_add_u32 m0, s43, 0                                                 ; GRDest b part=0
    s_add_u32 s11, s11, 0x55555556                                       ; RingStep b gr lo
    s_cselect_b32 s10, 0xffffd800, s5                                    ; RingStep b gr hi
    buffer_load_dwordx4 v2, s[44:47], 0 offen lds                        ; GR b part=0 iter=i+1
    s_add_u32 s43, s43, s10                                              ; GRLDSwap b
    s_add_u32 s44, s44, 64                                               ; GRPtrInc b lo
    s_addc_u32 s45, s45, 0                                               ; GRPtrInc b hi
    s_cmp_le_i32 s1, -2                                                  ; Skip to preloop.2 if left <= 2
    s_cbranch_scc1 .Lbf16_32x48x32_p3.preloop.2
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    s_add_u32 s7, s7, 0x55555556                                         ; RingStep a gr lo
    s_cselect_b32 s6, 0xffffd800, s5                                     ; RingStep a gr hi
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+2
    s_add_u32 s42, s42, s6                                               ; GRLDSwap a
    s_add_u32 s16, s16, 64                                               ; GRPtrInc a lo
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    s_add_u32 m0, s43, 0                                                 ; GRDest b part=0
    s_add_u32 s11, s11, 0x55555556                                       ; RingStep b gr lo
    s_cselect_b32 s10, 0xffffd800, s5                                    ; RingStep b gr hi
    buffer_load_dwordx4 v2, s[44:47], 0 offen lds                        ; GR b part=0 iter=i+2
    s_add_u32 s43, s43, s10                                              ; GRLDSwap b
    s_add_u32 s44, s44, 64                                               ; GRPtrInc b lo
    s_addc_u32 s45, s45, 0                                               ; GRPtrInc b hi
    s_branch .Lbf16_32x48x32_p3.preloop.3                                ; Skip to preloop.3
.Lbf16_32x48x32_p3.preloop.2:
    s_waitcnt vmcnt(0)                                                   ; Wait vm=0
.Lbf16_32x48x32_p3.preloop.3:
    s_waitcnt vmcnt(4)                                                   ; Wait vm=4
    s_barrier                                                            ; Sync
    ds_read_b128 v[12:15], v1                                            ; LR a tile=0 k=0 iter=i+0 to=v[12:15]
    ds_read_b128 v[4:7], v3                                              ; LR b tile=0 k=0 iter=i+0 to=v[4:7]
    ds_read_b128 v[8:11], v1 offset:1024                                 ; LR a tile=1 k=0 iter=i+0 to=v[8:11]
    s_add_u32 s9, s9, 0x55555556                                         ; RingStep a lr lo
    s_cselect_b32 s8, 0xffffd800, s5                                     ; RingStep a lr hi
    s_add_u32 s15, s15, 0x55555556                                       ; RingStep b lr lo
    s_cselect_b32 s14, 0xffffd800, s5                                    ; RingStep b lr hi
    v_add_u32 v1, s8, v1                                                 ; LRSwap a pointer=0
    v_add_u32 v3, s14, v3                                                ; LRSwap b pointer=0
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    s_barrier                                                            ; Sync
    s_cmp_le_i32 s1, -3                                                  ; Skip to nll if left <= 1
    s_cbranch_scc1 .Lbf16_32x48x32_p3.nll
    s_cmp_le_i32 s1, -2                                                  ; Skip to ngll.1 if left <= 2
    s_cbranch_scc1 .Lbf16_32x48x32_p3.ngll.1
    s_cmp_le_i32 s1, -1                                                  ; Skip to ngll if left <= 3
    s_cbranch_scc1 .Lbf16_32x48x32_p3.ngll
.Lbf16_32x48x32_p3.mainloop:
    v_mfma_f32_16x16x32_bf16 a[0:3], v[12:15], v[4:7], a[0:3]            ; MFMA m=0 n=0 k=0 a=v[12:15] b=v[4:7]
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    s_add_u32 s7, s7, 0x55555556                                         ; RingStep a gr lo
    s_cselect_b32 s6, 0xffffd800, s5                                     ; RingStep a gr hi
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+3
    s_add_u32 s42, s42, s6                                               ; GRLDSwap a
    s_add_u32 s16, s16, 64                                               ; GRPtrInc a lo
    s_addc_u32 s17, s17, 0                                               ; GRPtrInc a hi
    s_add_u32 m0, s43, 0                                                 ; GRDest b part=0
    s_nop 0
    buffer_load_dwordx4 v2, s[44:47], 0 offen lds                        ; GR b part=0 iter=i+3
    v_mfma_f32_16x16x32_bf16 a[4:7], v[8:11], v[4:7], a[4:7]             ; MFMA m=1 n=0 k=0 a=v[8:11] b=v[4:7]
    s_add_u32 s11, s11, 0x55555556                                       ; RingStep b gr lo
    s_cselect_b32 s10, 0xffffd800, s5                                    ; RingStep b gr hi
    s_add_u32 s43, s43, s10                                              ; GRLDSwap b
    s_add_u32 s44, s44, 64                                               ; GRPtrInc b lo
    s_addc_u32 s45, s45, 0                                               ; GRPtrInc b hi
    s_add_u32 s9, s9, 0x55555556                                         ; RingStep a lr lo
    s_cselect_b32 s8, 0xffffd800, s5                                     ; RingStep a lr hi
    s_add_u32 s15, s15, 0x55555556                                       ; RingStep b lr lo
    s_cselect_b32 s14, 0xffffd800, s5                                    ; RingStep b lr hi
    s_sub_u32 s1, s1, 1                                                  ; Loop count
    s_waitcnt vmcnt(5)                                                   ; Wait vm=5
    s_barrier                                                            ; Sync
    ds_read_b128 v[12:15], v1                                            ; LR a tile=0 k=0 iter=i+1 to=v[12:15]
    ds_read_b128 v[8:11], v1 offset:1024                                 ; LR a tile=1 k=0 iter=i+1 to=v[8:11]
    v_add_u32 v1, s8, v1                                                 ; LRSwap a pointer=0
    s_waitcnt vmcnt(4)                                                   ; Wait vm=4
    ds_read_b128 v[4:7], v3                                              ; LR b tile=0 k=0 iter=i+1 to=v[4:7]
    v_add_u32 v3, s14, v3                                                ; LRSwap b pointer=0
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    s_barrier                                                            ; Sync
    s_cbranch_scc0 .Lbf16_32x48x32_p3.mainloop                           ; Loop to mainloop while left > 3
.Lbf16_32x48x32_p3.ngll:
    v_mfma_f32_16x16x32_bf16 a[0:3], v[12:15], v[4:7], a[0:3]            ; MFMA m=0 n=0 k=0 a=v[12:15] b=v[4:7]
    s_waitcnt vmcnt(2)                                                   ; Wait vm=2
    s_barrier                                                            ; Sync
    s_add_u32 s9, s9, 0x55555556                                         ; RingStep a lr lo
    s_cselect_b32 s8, 0xffffd800, s5                                     ; RingStep a lr hi
    s_add_u32 s15, s15, 0x55555556                                       ; RingStep b lr lo
    ds_read_b128 v[12:15], v1                                            ; LR a tile=0 k=0 iter=i+1 to=v[12:15]
    s_cselect_b32 s14, 0xffffd800, s5                                    ; RingStep b lr hi
    v_mfma_f32_16x16x32_bf16 a[4:7], v[8:11], v[4:7], a[4:7]             ; MFMA m=1 n=0 k=0 a=v[8:11] b=v[4:7]
    ds_read_b128 v[4:7], v3                                              ; LR b tile=0 k=0 iter=i+1 to=v[4:7]
    ds_read_b128 v[8:11], v1 offset:1024                                 ; LR a tile=1 k=0 iter=i+1 to=v[8:11]
    v_add_u32 v1, s8, v1                                                 ; LRSwap a pointer=0
    v_add_u32 v3, s14, v3                                                ; LRSwap b pointer=0
.Lbf16_32x48x32_p3.ngll.1:
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_mfma_f32_16x16x32_bf16 a[0:3], v[12:15], v[4:7], a[0:3]            ; MFMA m=0 n=0 k=0 a=v[12:15] b=v[4:7]
    s_waitcnt vmcnt(0) lgkmcnt(0)                                        ; Wait vm=0 lds=0
    s_barrier                                                            ; Sync
    s_add_u32 s9, s9, 0x55555556                                         ; RingStep a lr lo
    s_cselect_b32 s8, 0xffffd800, s5                                     ; RingStep a lr hi
    s_add_u32 s15, s15, 0x55555556                                       ; RingStep b lr lo
    ds_read_b128 v[12:15], v1                                            ; LR a tile=0 k=0 iter=i+1 to=v[12:15]
    s_cselect_b32 s14, 0xffffd800, s5                                    ; RingStep b lr hi
    v_mfma_f32_16x16x32_bf16 a[4:7], v[8:11], v[4:7], a[4:7]             ; MFMA m=1 n=0 k=0 a=v[8:11] b=v[4:7]
    ds_read_b128 v[4:7], v3                                              ; LR b tile=0 k=0 iter=i+1 to=v[4:7]
    ds_read_b128 v[8:11], v1 offset:1024                                 ; LR a tile=1 k=0 iter=i+1 to=v[8:11]
    v_add_u32 v1, s8, v1                                                 ; LRSwap a pointer=0
    v_add_u32 v3, s14, v3                                                ; LRSwap b pointer=0
.Lbf16_32x48x32_p3.nll:
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    v_mfma_f32_16x16x32_bf16 a[0:3], v[12:15], v[4:7], a[0:3]            ; MFMA m=0 n=0 k=0 a=v[12:15] b=v[4:7]
    v_mfma_f32_16x16x32_bf16 a[4:7], v[8:11], v[4:7], a[4:7]             ; MFMA m=1 n=0 k=0 a=v[8:11] b=v[4:7]
.Lbf16_32x48x32_p3.tail:
    s_cmp_le_i32 s23, 0                                                  ; Skip to end if rest <= 0
    s_cbranch_scc1 .Lbf16_32x48x32_p3.end
    s_mul_i32 s20, s23, 2                                                ; GRClamp a
    s_mul_i32 s18, s13, s24
    s_add_u32 s18, s18, s20
    s_add_u32 m0, s42, 0                                                 ; GRDest a part=0
    s_nop 0
    buffer_load_dwordx4 v0, s[16:19], 0 offen lds                        ; GR a part=0 iter=i+0
    s_mul_i32 s20, s23, 2                                                ; GRClamp b
    s_mul_i32 s46, s4, s25
    s_add_u32 s46, s46, s20
    s_add_u32 m0, s43, 0                                                 ; GRDest b part=0
    s_nop 0
    buffer_load_dwordx4 v2, s[44:47], 0 offen lds                        ; GR b part=0 iter=i+0
    s_mul_i32 s20, s23, 2                                                ; GRLast a to=v[4:7]
    v_mov_b32 v5, s13
    v_sub_u32 v6, s20, 2
    v_mul_lo_u32 v7, v5, s24
    v_add_u32 v7, v7, v6
    buffer_load_ushort v4, v7, s[16:19], 0 offen
    v_and_b32 v7, 63, v6
    v_lshl_add_u32 v5, v5, 6, v7
    v_lshrrev_b32 v7, 4, v5
    v_and_b32 v7, 32, v7
    v_xor_b32 v5, v5, v7
    s_mov_b32 s21, 2048
    v_lshrrev_b32 v6, 6, v6
    v_mad_u32_u24 v5, v6, s21, v5
    v_add_u32 v5, s42, v5
    s_mul_i32 s20, s23, 2                                                ; GRLast b to=v[8:11]
    v_mov_b32 v9, s4
    v_sub_u32 v10, s20, 2
    v_mul_lo_u32 v11, v9, s25
    v_add_u32 v11, v11, v10
    buffer_load_ushort v8, v11, s[44:47], 0 offen
    v_and_b32 v11, 63, v10
    v_lshl_add_u32 v9, v9, 6, v11
    v_lshrrev_b32 v11, 4, v9
    v_and_b32 v11, 32, v11
    v_xor_b32 v9, v9, v11
    s_mov_b32 s21, 1024
    v_lshrrev_b32 v10, 6, v10
    v_mad_u32_u24 v9, v10, s21, v9
    v_add_u32 v9, s43, v9
    v_mbcnt_lo_u32_b32 v23, -1, 0                                        ; MaskInit a k=0 to=v[20:23]
    v_mbcnt_hi_u32_b32 v23, -1, v23
    v_lshrrev_b32 v23, 4, v23
    v_mul_u32_u24 v23, 64, v23
    s_mul_i32 s20, s23, 8
    v_sub_u32 v20, s20, v23
    v_med3_i32 v20, v20, 0, 16
    v_lshlrev_b32 v20, v20, 1
    v_mad_u32_u24 v20, v20, v20, -1
    s_sub_u32 s20, s20, 16
    v_sub_u32 v21, s20, v23
    v_med3_i32 v21, v21, 0, 16
    v_lshlrev_b32 v21, v21, 1
    v_mad_u32_u24 v21, v21, v21, -1
    s_sub_u32 s20, s20, 16
    v_sub_u32 v22, s20, v23
    v_med3_i32 v22, v22, 0, 16
    v_lshlrev_b32 v22, v22, 1
    v_mad_u32_u24 v22, v22, v22, -1
    s_sub_u32 s20, s20, 16
    v_sub_u32 v23, s20, v23
    v_med3_i32 v23, v23, 0, 16
    v_lshlrev_b32 v23, v23, 1
    v_mad_u32_u24 v23, v23, v23, -1
    s_waitcnt vmcnt(3)                                                   ; Wait vm=3
    s_barrier                                                            ; Sync
    s_waitcnt vmcnt(1)                                                   ; Wait vm=1
    s_cmp_eq_u32 s40, 0                                                  ; Patch a from=v[4:7]
    s_cselect_b64 exec, 1, 0
    ds_write_b16 v5, v4
    s_mov_b64 exec, -1
    s_waitcnt vmcnt(0)                                                   ; Wait vm=0
    s_cmp_eq_u32 s3, 0                                                   ; Patch b from=v[8:11]
    s_cselect_b64 exec, 1, 0
    ds_write_b16 v9, v8
    s_mov_b64 exec, -1
    ds_read_b128 v[4:7], v3                                              ; LR b tile=0 k=0 iter=i+0 to=v[4:7]
    s_waitcnt lgkmcnt(2)                                                 ; Wait lds=2
    s_barrier                                                            ; Sync
    ds_read_b128 v[8:11], v1                                             ; LR a tile=0 k=0 iter=i+0 to=v[8:11]
    ds_read_b128 v[12:15], v1 offset:1024                                ; LR a tile=1 k=0 iter=i+0 to=v[12:15]
    s_waitcnt lgkmcnt(2)                                                 ; Wait lds=2
    v_and_b32 v4, v4, v20                                                ; Mask b tile=0 k=0 pair=0 in=v[4:7] with=v[20:23]
    v_and_b32 v5, v5, v21
    v_and_b32 v6, v6, v22                                                ; Mask b tile=0 k=0 pair=1 in=v[4:7] with=v[20:23]
    v_and_b32 v7, v7, v23
    s_waitcnt lgkmcnt(1)                                                 ; Wait lds=1
    v_and_b32 v8, v8, v20                                                ; Mask a tile=0 k=0 pair=0 in=v[8:11] with=v[20:23]
    v_and_b32 v9, v9, v21
    v_and_b32 v10, v10, v22                                              ; Mask a tile=0 k=0 pair=1 in=v[8:11] with=v[20:23]
    v_and_b32 v11, v11, v23
    s_waitcnt lgkmcnt(0)                                                 ; Wait lds=0
    s_nop 0
    v_mfma_f32_16x16x32_bf16 a[0:3], v[8:11], v[4:7], a[0:3]             ; MFMA m=0 n=0 k=0 a=v[8:11] b=v[4:7]
    v_and_b32 v12, v12, v20                                              ; Mask a tile=1 k=0 pair=0 in=v[12:15] with=v[20:23]
    v_and_b32 v13, v13, v21
    v_and_b32 v14, v14, v22                                              ; Mask a tile=1 k=0 pair=1 in=v[12:15] with=v[20:23]
    v_and_b32 v15, v15, v23
    s_nop 1
    v_mfma_f32_16x16x32_bf16 a[4:7], v[12:15], v[4:7], a[4:7]            ; MFMA m=1 n=0 k=0 a=v[12:15] b=v[4:7]
.Lbf16_32x48x32_p3.end:
    s_sub_u32 s26, s26, s2                                               ; how many of this wave's rows and columns lie within D
    s_cmp_le_i32 s26, 0
    s_cbranch_scc1 .Lbf16_32x48x32_p3.done
    s_min_u32 s26, s26, 32
    s_sub_u32 s27, s27, s12
    s_cmp_le_i32 s27, 0
    s_cbranch_scc1 .Lbf16_32x48x32_p3.done
    s_min_u32 s27, s27, 16
    s_lshl_b32 s1, s29, 1
    s_cbranch_scc1 .Lbf16_32x48x32_p3.store_with_c
    s_cmp_eq_u32 s28, 0x3f800000
    s_cbranch_scc0 .Lbf16_32x48x32_p3.store_scaled
    s_cmp_eq_u32 s26, 32
    s_cbranch_scc0 .Lbf16_32x48x32_p3.store_scaled
    s_cmp_eq_u32 s27, 16
    s_cbranch_scc0 .Lbf16_32x48x32_p3.store_scaled
    v_mbcnt_lo_u32_b32 v8, -1, 0
    v_mbcnt_hi_u32_b32 v8, -1, v8
    v_lshrrev_b32 v8, 4, v8
    v_lshlrev_b32 v8, 2, v8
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
    s_mul_i32 s3, s2, 4
    s_mul_hi_u32 s8, s2, 4
    s_add_u32 s4, s4, s3
    s_addc_u32 s5, s5, s8
    s_mul_i32 s1, s31, 16
    s_mov_b32 s6, s1
    v_mbcnt_lo_u32_b32 v9, -1, 0
    v_mbcnt_hi_u32_b32 v9, -1, v9
    v_and_b32 v9, 15, v9
    v_mul_lo_u32 v9, v9, s31
    v_lshl_add_u32 v9, v8, 2, v9
    buffer_store_dwordx4 a[0:3], v9, s[4:7], 0 offen
    buffer_store_dwordx4 a[4:7], v9, s[4:7], 0 offen offset:64
    s_endpgm
.Lbf16_32x48x32_p3.store_scaled:
    v_mbcnt_lo_u32_b32 v8, -1, 0
    v_mbcnt_hi_u32_b32 v8, -1, v8
    v_lshrrev_b32 v8, 4, v8
    v_lshlrev_b32 v8, 2, v8
    s_and_b32 s1, s26, -4
    v_mov_b32 v9, -4096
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
    s_mul_i32 s8, s2, 4
    s_mul_hi_u32 s9, s2, 4
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, s9
    s_mul_i32 s3, s31, 16
    v_mbcnt_lo_u32_b32 v10, -1, 0
    v_mbcnt_hi_u32_b32 v10, -1, v10
    v_and_b32 v10, 15, v10
    v_mul_lo_u32 v10, v10, s31
    v_lshl_add_u32 v10, v8, 2, v10
    v_add_u32 v11, 0, v8
    v_cmp_gt_u32 vcc, s1, v11
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a0
    v_accvgpr_read_b32 v1, a1
    v_accvgpr_read_b32 v2, a2
    v_accvgpr_read_b32 v3, a3
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_dwordx4 v[0:3], v11, s[4:7], 0 offen
    v_add_u32 v11, 16, v8
    v_cmp_gt_u32 vcc, s1, v11
    v_accvgpr_read_b32 v4, a4
    v_accvgpr_read_b32 v5, a5
    v_accvgpr_read_b32 v6, a6
    v_accvgpr_read_b32 v7, a7
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_dwordx4 v[4:7], v11, s[4:7], 0 offen offset:64
    s_branch .Lbf16_32x48x32_p3.remainder
.Lbf16_32x48x32_p3.store_with_c:
    v_mbcnt_lo_u32_b32 v8, -1, 0
    v_mbcnt_hi_u32_b32 v8, -1, v8
    v_lshrrev_b32 v8, 4, v8
    v_lshlrev_b32 v8, 2, v8
    s_and_b32 s1, s26, -4
    v_mov_b32 v9, -4096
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
    s_mul_i32 s8, s2, 4
    s_mul_hi_u32 s9, s2, 4
    s_add_u32 s4, s4, s8
    s_addc_u32 s5, s5, s9
    s_mul_i32 s3, s31, 16
    v_mbcnt_lo_u32_b32 v10, -1, 0
    v_mbcnt_hi_u32_b32 v10, -1, v10
    v_and_b32 v10, 15, v10
    v_mul_lo_u32 v10, v10, s31
    v_lshl_add_u32 v10, v8, 2, v10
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
    s_mul_i32 s14, s2, 4
    s_mul_hi_u32 s15, s2, 4
    s_add_u32 s8, s8, s14
    s_addc_u32 s9, s9, s15
    s_mul_i32 s13, s30, 16
    v_mbcnt_lo_u32_b32 v11, -1, 0
    v_mbcnt_hi_u32_b32 v11, -1, v11
    v_and_b32 v11, 15, v11
    v_mul_lo_u32 v11, v11, s30
    v_lshl_add_u32 v11, v8, 2, v11
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s1, v12
    s_sub_u32 s10, s27, 0
    s_max_i32 s10, s10, 0
    s_min_i32 s10, s10, 16
    s_mul_i32 s10, s10, s30
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_dwordx4 v[16:19], v12, s[8:11], 0 offen
    v_add_u32 v12, 16, v8
    v_cmp_gt_u32 vcc, s1, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_dwordx4 v[20:23], v12, s[8:11], 0 offen offset:64
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s1, v12
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a0
    v_accvgpr_read_b32 v1, a1
    v_accvgpr_read_b32 v2, a2
    v_accvgpr_read_b32 v3, a3
    v_pk_mul_f32 v[0:1], s[28:29], v[0:1] op_sel_hi:[0,1]
    v_pk_mul_f32 v[2:3], s[28:29], v[2:3] op_sel_hi:[0,1]
    s_waitcnt vmcnt(1)
    v_fmac_f32 v0, s29, v16
    v_fmac_f32 v1, s29, v17
    v_fmac_f32 v2, s29, v18
    v_fmac_f32 v3, s29, v19
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_dwordx4 v[0:3], v12, s[4:7], 0 offen
    v_add_u32 v12, 16, v8
    v_cmp_gt_u32 vcc, s1, v12
    v_accvgpr_read_b32 v4, a4
    v_accvgpr_read_b32 v5, a5
    v_accvgpr_read_b32 v6, a6
    v_accvgpr_read_b32 v7, a7
    v_pk_mul_f32 v[4:5], s[28:29], v[4:5] op_sel_hi:[0,1]
    v_pk_mul_f32 v[6:7], s[28:29], v[6:7] op_sel_hi:[0,1]
    s_waitcnt vmcnt(1)
    v_fmac_f32 v4, s29, v20
    v_fmac_f32 v5, s29, v21
    v_fmac_f32 v6, s29, v22
    v_fmac_f32 v7, s29, v23
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_dwordx4 v[4:7], v12, s[4:7], 0 offen offset:64
.Lbf16_32x48x32_p3.remainder:
    s_and_b32 s1, s26, 3
    s_cbranch_scc0 .Lbf16_32x48x32_p3.done
    s_lshr_b32 s1, s26, 4
    s_cmp_eq_u32 s1, 1
    s_cbranch_scc0 .Lbf16_32x48x32_p3.gathered.1
    v_accvgpr_mov_b32 a0, a4
    v_accvgpr_mov_b32 a1, a5
    v_accvgpr_mov_b32 a2, a6
    v_accvgpr_mov_b32 a3, a7
.Lbf16_32x48x32_p3.gathered.1:
    s_lshl_b32 s1, s29, 1
    s_cbranch_scc1 .Lbf16_32x48x32_p3.remainder_with_c
    v_mbcnt_lo_u32_b32 v8, -1, 0
    v_mbcnt_hi_u32_b32 v8, -1, v8
    v_lshrrev_b32 v8, 4, v8
    v_lshlrev_b32 v8, 2, v8
    s_and_b32 s3, s26, 12
    v_sub_u32 v8, v8, s3
    s_and_b32 s1, s26, -4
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
    s_mul_i32 s9, s1, 4
    s_mul_hi_u32 s10, s1, 4
    s_add_u32 s4, s4, s9
    s_addc_u32 s5, s5, s10
    s_mul_i32 s8, s31, 16
    v_mbcnt_lo_u32_b32 v10, -1, 0
    v_mbcnt_hi_u32_b32 v10, -1, v10
    v_and_b32 v10, 15, v10
    v_mul_lo_u32 v10, v10, s31
    v_lshl_add_u32 v10, v8, 2, v10
    v_add_u32 v11, 0, v8
    v_cmp_gt_u32 vcc, s3, v11
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a0
    v_mul_f32 v0, s28, v0
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_dword v0, v11, s[4:7], 0 offen
    v_add_u32 v11, 1, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v4, a1
    v_mul_f32 v4, s28, v4
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_dword v4, v11, s[4:7], 0 offen offset:4
    v_add_u32 v11, 2, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v0, a2
    v_mul_f32 v0, s28, v0
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_dword v0, v11, s[4:7], 0 offen offset:8
    v_add_u32 v11, 3, v8
    v_cmp_gt_u32 vcc, s3, v11
    v_accvgpr_read_b32 v4, a3
    v_mul_f32 v4, s28, v4
    v_cndmask_b32 v11, v9, v10, vcc
    buffer_store_dword v4, v11, s[4:7], 0 offen offset:12
    s_endpgm
.Lbf16_32x48x32_p3.remainder_with_c:
    v_mbcnt_lo_u32_b32 v8, -1, 0
    v_mbcnt_hi_u32_b32 v8, -1, v8
    v_lshrrev_b32 v8, 4, v8
    v_lshlrev_b32 v8, 2, v8
    s_and_b32 s3, s26, 12
    v_sub_u32 v8, v8, s3
    s_and_b32 s1, s26, -4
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
    s_mul_i32 s9, s1, 4
    s_mul_hi_u32 s10, s1, 4
    s_add_u32 s4, s4, s9
    s_addc_u32 s5, s5, s10
    s_mul_i32 s8, s31, 16
    v_mbcnt_lo_u32_b32 v10, -1, 0
    v_mbcnt_hi_u32_b32 v10, -1, v10
    v_and_b32 v10, 15, v10
    v_mul_lo_u32 v10, v10, s31
    v_lshl_add_u32 v10, v8, 2, v10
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
    s_mul_i32 s10, s1, 4
    s_mul_hi_u32 s11, s1, 4
    s_add_u32 s16, s16, s10
    s_addc_u32 s17, s17, s11
    s_mul_i32 s9, s30, 16
    v_mbcnt_lo_u32_b32 v11, -1, 0
    v_mbcnt_hi_u32_b32 v11, -1, v11
    v_and_b32 v11, 15, v11
    v_mul_lo_u32 v11, v11, s30
    v_lshl_add_u32 v11, v8, 2, v11
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_sub_u32 s18, s27, 0
    s_max_i32 s18, s18, 0
    s_min_i32 s18, s18, 16
    s_mul_i32 s18, s18, s30
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_dword v13, v12, s[16:19], 0 offen
    v_add_u32 v12, 1, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_dword v14, v12, s[16:19], 0 offen offset:4
    v_add_u32 v12, 2, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_dword v15, v12, s[16:19], 0 offen offset:8
    v_add_u32 v12, 3, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_nop 1
    v_cndmask_b32 v12, v9, v11, vcc
    buffer_load_dword v16, v12, s[16:19], 0 offen offset:12
    v_add_u32 v12, 0, v8
    v_cmp_gt_u32 vcc, s3, v12
    s_sub_u32 s6, s27, 0
    s_max_i32 s6, s6, 0
    s_min_i32 s6, s6, 16
    s_mul_i32 s6, s6, s31
    v_accvgpr_read_b32 v0, a0
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(3)
    v_fmac_f32 v0, s29, v13
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_dword v0, v12, s[4:7], 0 offen
    v_add_u32 v12, 1, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v4, a1
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(3)
    v_fmac_f32 v4, s29, v14
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_dword v4, v12, s[4:7], 0 offen offset:4
    v_add_u32 v12, 2, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v0, a2
    v_mul_f32 v0, s28, v0
    s_waitcnt vmcnt(3)
    v_fmac_f32 v0, s29, v15
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_dword v0, v12, s[4:7], 0 offen offset:8
    v_add_u32 v12, 3, v8
    v_cmp_gt_u32 vcc, s3, v12
    v_accvgpr_read_b32 v4, a3
    v_mul_f32 v4, s28, v4
    s_waitcnt vmcnt(3)
    v_fmac_f32 v4, s29, v16
    v_cndmask_b32 v12, v9, v10, vcc
    buffer_store_dword v4, v12, s[4:7], 0 offen offset:12
.Lbf16_32x48x32_p3.done:
    s_endpgm
.size bf16_32x48x32_p3, . - bf16_32x48x32_p3
.p2alignl 6, 0xbf800000
.fill 256, 4, 0xbf800000

.rodata
.p2align 6
.amdhsa_kernel bf16_32x48x32_p3
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_system_sgpr_workgroup_id_x 1
    .amdhsa_kernarg_size 144
    .amdhsa_group_segment_fixed_size 15360
    .amdhsa_next_free_vgpr 32
    .amdhsa_accum_offset 24
    .amdhsa_next_free_sgpr 48
    .amdhsa_float_denorm_mode_32 3
    .amdhsa_float_denorm_mode_16_64 3
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx950
amdhsa.kernels:
  - .name: !str bf16_32x48x32_p3
    .symbol: !str bf16_32x48x32_p3.kd
    .kernarg_segment_size: 144
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 15360
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 54
    .vgpr_count: 32
    .agpr_count: 8
    .max_flat_workgroup_size: 192
    .reqd_workgroup_size: [192, 1, 1]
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
