#include "ui/shell/status_bar.h"

#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/shell/stage_manager.h"

#include <QToolButton>

namespace oddscope::ui {

StatusBar::StatusBar(Document& document, StageManager& stage)
    : example_(addLabel("exampleStatus")), summary_(addLabel("compileSummary")) {
    constexpr int announcementMilliseconds = 8000;
    connect(&document.navigation(), &Navigation::announced, this,
            [this](const QString& text) { showMessage(text, announcementMilliseconds); });

    // The example shows in every workspace, so its label does too.
    example_->setText(tr("Showing an example instance") + QStringLiteral(u"  ·"));
    const auto showExample = [this, &document] { example_->setVisible(!document.subject().exampleStates().empty()); };
    connect(&document, &Document::changed, this, showExample);
    showExample();

    auto* showAll = named(new QToolButton, "showAllPanels", tr("Show all panels"));
    showAll->setText(tr("Show All Panels"));
    showAll->setAutoRaise(true);
    addPermanentWidget(showAll);
    showAll->hide();
    connect(showAll, &QToolButton::clicked, &stage, &StageManager::showAll);
    connect(&stage, &StageManager::changed, showAll, [showAll, &stage] { showAll->setVisible(stage.hasTakenAny()); });
}

QLabel* StatusBar::addLabel(const char* name) {
    QLabel* label = hintLabel();
    label->setObjectName(name);
    label->setWordWrap(false);
    addPermanentWidget(label);
    return label;
}

} // namespace oddscope::ui
