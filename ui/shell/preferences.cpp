#include "ui/shell/preferences.h"

#include "ui/common/theme.h"

#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QPalette>
#include <QSettings>
#include <QStandardPaths>
#include <QTranslator>

namespace oddscope::ui {
namespace {

constexpr int mostRecentFiles = 8;

QString& ownFolder() {
    static QString folder;
    return folder;
}

/// Turns "%n node(s)" into "1 node" or "7 nodes", where no translation has anything better.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int count) const override {
        return count < 0 ? QString() : QString::fromUtf8(source).replace("(s)", count == 1 ? "" : "s");
    }
};

/// The first of the system's languages that we have.
QString systemLanguage() {
    const QStringList available = availableLanguages();
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const QString& code : available) {
            if (QLocale(code).language() == QLocale(wanted).language()) {
                return code;
            }
        }
    }
    return "en";
}

} // namespace

void keepSettingsIn(const QString& folder) {
    ownFolder() = folder;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
}

QString recoveryFolder() {
    const QString base =
        ownFolder().isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) : ownFolder();
    return base + "/recovery";
}

Appearance chosenAppearance() {
    const QSettings settings;
    return {settings.value("view/theme").toString(), settings.value("view/presentation").toBool()};
}

void applyAppearance(const Appearance& appearance) {
    // Read before our own palette hides it.
    static const bool systemIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    applyTheme(appearance.theme.isEmpty() ? systemIsDark : appearance.theme == "dark", appearance.presentation);
}

void setAppearance(const Appearance& appearance) {
    QSettings settings;
    settings.setValue("view/theme", appearance.theme);
    settings.setValue("view/presentation", appearance.presentation);
    applyAppearance(appearance);
}

QStringList availableLanguages() {
    QStringList codes = {"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"oddscope_*.qm"})) {
        codes.append(file.baseName().section('_', 1));
    }
    codes.removeDuplicates();
    return codes;
}

QString chosenLanguage() {
    return QSettings().value("view/language").toString();
}

void setLanguage(const QString& code) {
    QSettings().setValue("view/language", code);
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
    qDeleteAll(qApp->findChildren<QTranslator*>("language", Qt::FindDirectChildrenOnly));

    auto* plurals = new EnglishPlurals(qApp);
    plurals->setObjectName("language");
    QApplication::installTranslator(plurals);

    const QString language = code.isEmpty() ? systemLanguage() : code;
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString& stem : {qtFolder + "/qtbase_", QStringLiteral(":/translations/oddscope_")}) {
        auto* translator = new QTranslator(qApp);
        translator->setObjectName("language");
        if (translator->load(stem + language + ".qm")) {
            QApplication::installTranslator(translator);
        }
    }
}

QStringList recentFiles() {
    return QSettings().value("files/recent").toStringList();
}

void setRecentFiles(const QStringList& paths) {
    QSettings().setValue("files/recent", paths.mid(0, mostRecentFiles));
}

void noteRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    setRecentFiles(paths);
}

} // namespace oddscope::ui
