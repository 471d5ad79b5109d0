; gfx900
; Each lane sums 64 rows of two tables into a 64-bit checksum, written the way that comes naturally:
; one thing at a time, with a full wait after every load.
        v_lshlrev_b32     v1, 2, v0               ; this lane's column
        v_mov_b32         v2, 0                   ; the sum, low and high
        v_mov_b32         v3, 0
        s_mov_b64         s[0:1], 0x10000         ; the first table
        s_mov_b64         s[2:3], 0x20000         ; the second
        s_mov_b32         s4, 64                  ; rows left
row:
        global_load_dword v4, v1, s[0:1]
        s_waitcnt         vmcnt(0)
        v_add_co_u32      v2, vcc, v2, v4
        v_addc_co_u32     v3, vcc, 0, v3, vcc
        s_add_u32         s0, s0, 256
        s_addc_u32        s1, s1, 0
        global_load_dword v5, v1, s[2:3]
        s_waitcnt         vmcnt(0)
        v_add_co_u32      v2, vcc, v2, v5
        v_addc_co_u32     v3, vcc, 0, v3, vcc
        s_add_u32         s2, s2, 256
        s_addc_u32        s3, s3, 0
        s_sub_u32         s4, s4, 1
        s_cmp_lg_u32      s4, 0
        s_cbranch_scc1    row
        s_endpgm
