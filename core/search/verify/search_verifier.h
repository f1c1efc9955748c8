#pragma once

#include "core/search/verify/verifier.h"

namespace oddscope::search {

std::unique_ptr<Verifier> makeSearchVerifier(const Network& network, const Classifier& classifier,
                                             const SearchOptions& options);

/// With the pairs that were found. A missing one proves nothing unless the finding is settled.
std::vector<FeatureEffect> foundEffects(const std::vector<EffectFinding>& effects);

} // namespace oddscope::search
