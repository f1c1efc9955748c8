#include "ui/shell/tool_bar.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"
#include "ui/panels/classifier/threshold_slider.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace oddscope::ui {
namespace {

constexpr int progressSteps = 1000;

/// A word, underlined while its page is the current one.
class PageTab : public QToolButton {
public:
    explicit PageTab(QAction* page) {
        setDefaultAction(page);
        setObjectName(page->objectName() + "Tab");
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override {
        const QFontMetrics metrics(boldFont());
        return {metrics.horizontalAdvance(text()) + 24, metrics.height() + 16};
    }

    /// In large type the tabs close up, or Compile would drop into the overflow menu.
    QSize minimumSizeHint() const override { return sizeHint() - QSize(18, 0); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Theme& look = theme();
        if (underMouse() || hasFocus()) {
            painter.fillRect(rect(), look.tint(look.accent, 0.12));
        }
        if (hasFocus()) {
            painter.setPen(look.accent);
            painter.drawRect(rect().adjusted(0, 0, -1, -1));
        }
        if (isChecked()) {
            painter.fillRect(6, height() - 3, width() - 12, 3, look.accent);
        }
        painter.setFont(isChecked() ? boldFont() : font());
        painter.setPen(isChecked() ? look.accent : look.text);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    QFont boldFont() const {
        QFont bold = font();
        bold.setBold(true);
        return bold;
    }
};

/// It takes only the room that is left. It is blank where that is too little, since half a sentence would be a riddle.
class WholeOrBlankLabel : public QLabel {
public:
    QSize sizeHint() const override { return {1, QLabel::sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override {
        if (QLabel::sizeHint().width() <= width()) {
            QLabel::paintEvent(event);
        }
    }
};

/// Such as "12 instances changed class"; empty where there is nothing to compare with.
QString changeText(const CompilationPtr& compilation) {
    if (!compilation || !compilation->changedInstances) {
        return {};
    }
    const Count& changed = *compilation->changedInstances;
    if (changed.isZero()) {
        return ToolBar::tr("No instance changed class");
    }
    return changed == 1 ? ToolBar::tr("1 instance changed class")
                        : ToolBar::tr("%1 instances changed class").arg(localCount(changed, 9));
}

} // namespace

ToolBar::ToolBar(Document& document, const QList<QAction*>& pages, const QList<QAction*>& sidePanels, QAction* compile,
                 QAction* cancel)
    : document_(document), changed_(new WholeOrBlankLabel),
      progress_(named(new QProgressBar, "compileProgress", tr("Progress of the compile"))), button_(new QPushButton) {
    identify(this, "toolBar", tr("Tool bar"));
    setMovable(false);
    toggleViewAction()->setVisible(false);
    for (QAction* page : pages) {
        addWidget(new PageTab(page));
    }

    changed_->setObjectName("changedInstances");
    changed_->setTextFormat(Qt::PlainText);
    changed_->setForegroundRole(QPalette::PlaceholderText);
    changed_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    changed_->setContentsMargins(0, 0, 10, 0);
    changed_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    changed_->setMinimumWidth(1); // so that it gives way before any control is pushed out
    addWidget(changed_);

    auto* threshold = new QWidget;
    auto* thresholdLayout = new QHBoxLayout(threshold);
    thresholdLayout->setContentsMargins(0, 0, 10, 0);
    thresholdLayout->addWidget(new QLabel(tr("Threshold")));
    thresholdLayout->addWidget(new ThresholdSlider(document, "toolBarThreshold"));
    threshold->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    thresholdSlot_ = addWidget(threshold);

    progress_->setFixedWidth(150);
    progressSlot_ = addWidget(progress_);
    addActions(sidePanels);
    button_->setObjectName("compileButton");
    addWidget(button_);
    layout()->setSpacing(4);
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
    }

    connect(button_, &QPushButton::clicked, this,
            [this, compile, cancel] { (progressSlot_->isVisible() ? cancel : compile)->trigger(); });
    connect(&document.compiler(), &Compiler::progressed, this, [this](double share) {
        progress_->setMaximum(progressSteps);
        progress_->setValue(qRound(share * progressSteps));
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        showChangedInstances(changes);
        if (changes.testAnyFlags(modelChanges | Change::Compilation | Change::CompileState)) {
            showState();
        }
    });
    connect(themeSignals(), &ThemeSignals::changed, this, &ToolBar::showState);
    showState();
}

void ToolBar::setThresholdWanted(bool wanted) {
    thresholdWanted_ = wanted;
    showState();
}

/// The count tells of one edit, so it goes with the next thing that the user does to the project or the instance.
void ToolBar::showChangedInstances(Changes changes) {
    const bool following = document_.compiler().activity() == CompileActivity::Following;
    if (changes.testFlag(Change::Compilation) && (following || !document_.outOfDate())) {
        changed_->setText(changeText(document_.compilation()));
    } else if (!following && (document_.outOfDate() || changes.testAnyFlags(modelChanges | Change::Positions |
                                                                            Change::Saved | Change::Evidence))) {
        changed_->clear();
    }
}

void ToolBar::showState() {
    const CompileActivity activity = document_.compiler().activity();
    // Following an edit is over in a moment, and a bar that came and went would move the slider under the pointer.
    const bool working = activity != CompileActivity::Idle && activity != CompileActivity::Following;
    if (!working) {
        progress_->setRange(0, 0);
    }
    progressSlot_->setVisible(working);
    thresholdSlot_->setVisible(thresholdWanted_ && !working && !document_.decisionNames().isEmpty() &&
                               document_.classifier().rule == Rule::Threshold);

    button_->setText(working ? tr("Cancel") : tr("Compile"));
    button_->setToolTip(working ? tr("Stop this work") : tr("Turn the classifier into a decision diagram (F5)"));
    button_->setEnabled(working || document_.network().size() > 0);
    button_->setMinimumWidth(7 * fontMetrics().height() - 10);
    const bool due = document_.classifierProblem().isEmpty() && !document_.compiling() &&
                     !document_.compiler().outOfReach() && (!document_.lastCompilation() || document_.outOfDate());
    QPalette look;
    if (due) {
        look.setColor(QPalette::Button, theme().accent);
        look.setColor(QPalette::ButtonText, textColorOn(theme().accent));
    }
    button_->setPalette(look);
}

} // namespace oddscope::ui
