#pragma once

#include <QString>

#include <functional>

class QPushButton;

namespace oddscope::ui {

/// Makes `button` offer the usual encodings of text files, each by its script. `chosen` gets a name for the core.
void offerEncodings(QPushButton& button, const std::function<void(const QString& encoding)>& chosen);

} // namespace oddscope::ui
