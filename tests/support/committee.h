#pragma once

namespace oddscope::testing {

/// In BIF. The motion passes when two of the three vote for it. Nobody ever abstains, and the clerk has no say.
inline constexpr const char* committee = R"(network committee {}
variable Motion { type discrete [2] { fails, passes }; }
variable Ann { type discrete [2] { no, yes }; }
variable Bob { type discrete [2] { no, yes }; }
variable Cy { type discrete [3] { no, abstains, yes }; }
variable Clerk { type discrete [2] { away, present }; }
probability (Motion) { table 0.5, 0.5; }
probability (Ann | Motion) { (fails) 0.8, 0.2; (passes) 0.2, 0.8; }
probability (Bob | Motion) { (fails) 0.8, 0.2; (passes) 0.2, 0.8; }
probability (Cy | Motion) { (fails) 0.8, 0, 0.2; (passes) 0.2, 0, 0.8; }
probability (Clerk) { table 0.1, 0.9; }
)";

} // namespace oddscope::testing
