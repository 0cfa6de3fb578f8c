brute_force = files('brute-force.c')
