#pragma once

#include <QStringList>

namespace oddscope::ui {

/// What the application remembers from one run to the next.

/// Keeps settings and recovery files in `folder` from now on, away from the user's own.
void keepSettingsIn(const QString& folder);
QString recoveryFolder();

struct Appearance {
    QString theme; ///< "light", "dark", or empty to follow the system
    bool presentation = false;
};
Appearance chosenAppearance();
void applyAppearance(const Appearance& appearance);
/// Applies it and remembers it.
void setAppearance(const Appearance& appearance);

/// Codes such as "en" and "zh_CN": English, and each language that has a translation.
QStringList availableLanguages();
/// Empty follows the system.
QString chosenLanguage();
/// Remembers the choice, and loads its translations and its way of writing numbers for widgets made from now on.
void setLanguage(const QString& code);

/// The newest first.
QStringList recentFiles();
void setRecentFiles(const QStringList& paths);
void noteRecentFile(const QString& path);

} // namespace oddscope::ui
