#pragma once

class QString;
class QWidget;

namespace oddscope::ui {

/// Shows plain text that may be long.
void showText(QWidget* parent, const QString& title, const QString& text);

/// The version, the papers and the licences.
void showAbout(QWidget* parent);

} // namespace oddscope::ui
