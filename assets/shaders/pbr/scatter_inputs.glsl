in vec3 v_ambient, v_direct, v_air;
in float v_depth_m;
