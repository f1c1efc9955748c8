#include "ui/panels/diagram/focus_bar.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"
#include "ui/document/focusing.h"
#include "ui/panels/diagram/focus_picker.h"
#include "ui/panels/diagram/scene/focus_words.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace oddscope::ui {
namespace {

constexpr int mostNamesInAHover = 24;
/// By the cost model, which may be several times too high.
constexpr double secondsWorthATry = 3600;

} // namespace

FocusBar::FocusBar(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), label_(plainLabel()), start_(new QPushButton(tr("Show a Focus"))),
      pick_(new QPushButton(tr("Features…"))), whole_(new QPushButton), parts_(new QHBoxLayout(this)) {
    identify(this, "focusBar", tr("Focus"));
    setHelpTopic(this, QStringLiteral("diagram#a-focus"));
    label_->setObjectName("focusSummary");
    start_->setObjectName("startFocus");
    pick_->setObjectName("pickFocusFeatures");
    pick_->setToolTip(tr("See which features are held, and swap them"));
    whole_->setObjectName("showWholeDiagram");

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {start_, pick_, whole_}) {
        buttons->addWidget(button);
    }
    parts_->setContentsMargins(10, 4, 6, 4);
    parts_->addWidget(label_, 1);
    parts_->addLayout(buttons);
    hide();

    connect(start_, &QPushButton::clicked, this, [this] { Focusing::of(document_).setOn(true); });
    connect(pick_, &QPushButton::clicked, this, &FocusBar::pickFeatures);
    connect(whole_, &QPushButton::clicked, this, &FocusBar::showWhole);
}

QString FocusBar::summary() const {
    const Focusing& focusing = Focusing::of(document_);
    const FocusPtr focus = focusing.latest();
    if (!focusing.isOn()) {
        return tr("Too large to see whole. A focus shows the features that matter most for this instance.");
    }
    if (!focus) {
        return tr("Choosing the features that matter most for this instance…");
    }
    const bool constant = focus->compilation->nodes == 0 && !focus->focus.features().empty();
    return focusSummary(*focus) + (constant ? ' ' + tr("No change within the focus alters the decision.") : QString());
}

void FocusBar::refresh(bool offered) {
    const Focusing& focusing = Focusing::of(document_);
    const FocusPtr focus = focusing.latest();
    const Shortfall* shortfall = document_.compiler().shortfall();
    label_->setText(summary());
    QStringList hover = focus ? outsideLines(*focus, mostNamesInAHover) : QStringList();
    if (shortfall) {
        hover << tr("The whole diagram is too large to compile. Explanations do not need it.") << shortfall->cause;
    }
    label_->setToolTip(hover.isEmpty() ? QString() : plainToolTip(hover.join('\n').trimmed()));

    start_->setVisible(!focusing.isOn());
    pick_->setVisible(focusing.isOn());
    pick_->setEnabled(focus != nullptr);
    whole_->setVisible(focusing.isOn() && (!shortfall || shortfall->seconds < secondsWorthATry));
    whole_->setEnabled(!document_.compiling());
    whole_->setText(shortfall ? tr("Try the Whole") : tr("Whole Diagram"));
    whole_->setToolTip(shortfall ? tr("Compile the whole diagram. That may take many minutes, or run out of memory.")
                                 : QString());
    setVisible(focusing.isOn() || offered);
    if (picker_ && !focus) {
        picker_->close();
    }
}

void FocusBar::pickFeatures() {
    if (Focusing::of(document_).latest()) {
        picker_ = picker_ ? picker_ : new FocusPicker(document_, this);
        picker_->openBelow(*pick_);
    }
}

void FocusBar::showWhole() {
    if (document_.compiler().outOfReach()) {
        document_.compiler().compileWhole();
    } else if (document_.compilation()) {
        Focusing::of(document_).setOn(false);
    } else {
        document_.compile();
    }
}

/// In a narrow panel the buttons would leave the words a thin column.
void FocusBar::resizeEvent(QResizeEvent* /*event*/) {
    parts_->setDirection(width() < 24 * fontMetrics().height() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void FocusBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().tint(theme().accent, 0.08));
    painter.fillRect(0, height() - 1, width(), 1, theme().grid);
}

} // namespace oddscope::ui
