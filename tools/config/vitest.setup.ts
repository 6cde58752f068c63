import fc from "fast-check";

// One seed for all property tests, so a failure repeats. PROPERTY_SEED explores other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
