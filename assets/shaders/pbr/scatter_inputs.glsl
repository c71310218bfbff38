in vec3 v_ambient, v_direct, v_air, v_place;
