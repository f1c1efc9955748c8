#include "ui/panels/sensitivity/function_view.h"

#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/sensitivity/entry_account.h"
#include "ui/panels/sensitivity/function_plot.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace oddscope::ui {
namespace {

/// As tall as its words, so that no formula is cut, unless that would leave the plot too little.
class AccountScroller : public QScrollArea {
public:
    void fitHeight() {
        constexpr double mostOfTheView = 0.42;
        // Measured beside a scroll bar, since one that has appeared would otherwise keep itself needed.
        const int needed = widget()->heightForWidth(width() - verticalScrollBar()->sizeHint().width());
        setFixedHeight(std::max(0, std::min(needed, qRound(mostOfTheView * parentWidget()->height()))));
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            QMetaObject::invokeMethod(this, &AccountScroller::fitHeight, Qt::QueuedConnection);
        }
        return QScrollArea::eventFilter(watched, event);
    }
    bool viewportEvent(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) {
            fitHeight();
        }
        return QScrollArea::viewportEvent(event);
    }
};

} // namespace

FunctionView::FunctionView(StudySource& source)
    : VariationView(source, "sensitivityFunction", tr("Sensitivity function"), 1), plot_(new FunctionPlot),
      account_(named(new QLabel, "sensitivityProposition", {})),
      formula_(named(new QCheckBox(tr("Formula")), "showFormula", tr("Show the formula of the curve"))) {
    account_->setTextFormat(Qt::RichText);
    account_->setWordWrap(true);
    account_->setMargin(6);
    account_->setAlignment(Qt::AlignTop);
    account_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse);
    auto* scroller = named(new AccountScroller, "sensitivityAccount", tr("What the function says"));
    scroller->setWidget(account_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    column().addWidget(plot_, 1);
    addControls(formula_);
    column().addWidget(scroller);
    scroller->parentWidget()->installEventFilter(scroller);

    connect(plot_, &Plot::lookChanged, this, &Panel::restyleNow);
    connect(plot_, &FunctionPlot::dragged, this, [this](double x) { moveEntryTo(0, x); });
    connect(plot_, &FunctionPlot::accepted, this, &FunctionView::apply);
    connect(plot_, &FunctionPlot::rejected, &document(), &Document::clearPreview);
    connect(plot_, &FunctionPlot::spaceWanted, this, &FunctionView::showInSpace);
    connect(formula_, &QCheckBox::toggled, this, &FunctionView::showAccount);
    connect(account_, &QLabel::linkActivated, this, &FunctionView::showInSpace);
}

void FunctionView::showInSpace() {
    refreshNow();
    if (const EntrySensitivity* item = study() ? currentItem() : nullptr) {
        document().pointing().selectEntry(item->entry);
        document().navigation().show(View::SpacePoint);
    }
}

std::vector<TableEntry> FunctionView::chooseEntries(bool /*renewed*/) {
    return {currentItem()->entry};
}

void FunctionView::drawGrid(const ResponseGrid& grid) {
    plot_->setGrid(grid);
    showAccount();
}

void FunctionView::showAccount() {
    if (const std::optional<ResponseGrid>& drawn = grid()) {
        account_->setText(EntryAccount(*drawn->study, drawn->entries.front()).html(formula_->isChecked()));
    }
}

void FunctionView::drawPosition(const std::vector<double>& values, const std::optional<Response>& response) {
    plot_->setPosition(values.front(), response ? std::optional(response->target) : std::nullopt);
}

} // namespace oddscope::ui
