#pragma once

#include "ui/document/document.h"

#include <algorithm>

namespace oddscope::ui {

/// The feature whose variable is the current one of the selection, or -1.
inline int selectedFeature(const Document& document) {
    const std::vector<int>& selected = document.pointing().selection().variables;
    const std::vector<int>& features = document.classifier().features;
    const auto found = selected.empty() ? features.end() : std::ranges::find(features, selected.back());
    return found == features.end() ? -1 : static_cast<int>(found - features.begin());
}

} // namespace oddscope::ui
