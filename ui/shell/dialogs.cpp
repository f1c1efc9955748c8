#include "ui/shell/dialogs.h"

#include "core/base/error.h"
#include "core/base/version.h"
#include "ui/common/banner.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFile>
#include <QFileInfo>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

class About {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::About)
};

QTextBrowser* openTextDialog(QWidget* parent, const QString& title) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("textDialog");
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* browser = named(new QTextBrowser, "text", title);
    browser->document()->setDocumentMargin(14);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(browser);
    layout->addWidget(buttons);
    dialog->resize(680, 520);
    dialog->open();
    return browser;
}

QString ownLicence() {
    QFile file(":/LICENSE");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

void showWarnings(Banner& banner, const QString& summary, const std::vector<Warning>& warnings) {
    if (warnings.empty()) {
        return;
    }
    QStringList lines;
    for (const Warning& warning : warnings) {
        lines.append(translated(Warning{
            Place{toStd(QFileInfo(toQt(warning.place.file)).fileName()), warning.place.line, warning.place.column},
            warning.cause}));
    }
    banner.showNotice(Banner::Kind::Warning, summary + '\n' + lines.first());
    if (lines.size() > 1) {
        const auto showAll = [&banner, summary, lines] {
            openTextDialog(banner.window(), summary)->setPlainText(lines.join('\n'));
        };
        banner.addButton(QCoreApplication::translate("Warnings", "Show All"), showAll)->setObjectName("showWarnings");
    }
}

void showAbout(QWidget* parent) {
    const QStringList paragraphs = {
        QStringLiteral("# Oddscope %1").arg(version()),
        About::tr("Shows why a Bayesian network classifier decides as it does."),
        "## " + About::tr("Papers"),
        "- Shih, Choi and Darwiche (2019): *Compiling Bayesian Network Classifiers into Decision Graphs*",
        "- Bolt and Renooij (2014): *Sensitivity of Multi-dimensional Bayesian Classifiers*",
        "## " + About::tr("Licences"),
        About::tr(
            "Oddscope’s own code is under the MIT licence, which follows below. This program includes QCustomPlot, "
            "and is therefore distributed under the terms of the GNU General Public License, version 3. It comes "
            "with no warranty. Graphviz runs in a separate program."),
        QStringLiteral(
            "- Qt %1: LGPL-3.0\n- QCustomPlot: GPL-3.0-or-later\n- Graphviz: EPL-1.0\n- Highway: Apache-2.0\n"
            "- Boost.Multiprecision: BSL-1.0\n- pugixml, JSON for Modern C++: MIT\n- libzip: BSD-3-Clause\n"
            "- zlib: Zlib")
            .arg(qVersion()),
        "---",
        ownLicence()};
    openTextDialog(parent, About::tr("About Oddscope"))->setMarkdown(paragraphs.join("\n\n"));
}

} // namespace oddscope::ui
