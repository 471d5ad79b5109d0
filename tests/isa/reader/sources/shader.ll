define amdgpu_cs void @_amdgpu_cs_main(i32 inreg %table, ptr addrspace(1) %y, float %a) {
  store float %a, ptr addrspace(1) %y
  ret void
}
