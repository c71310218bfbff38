void main() { pixel = clouds_towards(own_direction(), cloud_steps, dither()); }
