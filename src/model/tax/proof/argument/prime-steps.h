/* The argument for 1–n: why a best game starts with the largest prime. */
#pragma once

#include "model/tax/proof/argument/steps.h"
#include "model/tax/solver/solution.h"

/* Returns that prime. */
guint64 yk_prime_steps_add(YkArgumentSteps *steps, const YkSolution *solution);
