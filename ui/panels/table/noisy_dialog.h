#pragma once

#include <optional>
#include <vector>

class QWidget;

namespace oddscope::ui {

class Document;

/// Asks for the strength of each cause of `variable`, and returns the noisy-OR or noisy-MAX table that follows.
std::optional<std::vector<double>> askNoisyTable(QWidget* parent, const Document& document, int variable);

} // namespace oddscope::ui
