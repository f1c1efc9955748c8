#pragma once

#include <vector>

class QString;
class QWidget;

namespace oddscope {
struct Warning;
}

namespace oddscope::ui {

class Banner;

/// Puts the first of a file's warnings under `summary`, with a button that lists all. Without any it does nothing.
void showWarnings(Banner& banner, const QString& summary, const std::vector<Warning>& warnings);

/// The version, the papers and the licences.
void showAbout(QWidget* parent);

} // namespace oddscope::ui
