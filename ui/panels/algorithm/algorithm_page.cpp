#include "ui/panels/algorithm/algorithm_page.h"

#include "ui/common/empty_state.h"
#include "ui/common/scrolling.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <QEvent>
#include <QLayout>

namespace oddscope::ui {
namespace {

/// A quicker answer just replaces the last one, without a flicker.
constexpr int quietMilliseconds = 200;
/// Its width, in heights of a line.
constexpr int sideColumnLines = 26;

} // namespace

AlgorithmPage::AlgorithmPage(BlockStudy& study, const char* name, const QString& title, Changes interests)
    : Panel(study.document(), modelChanges | interests), study_(study) {
    identify(this, name, title);
    watch(study.order);
    watch(study.blocked);
    document().navigation().algorithm.follow(this, [this](const AlgorithmChoice&) { refreshLater(); });
    patience_.setSingleShot(true);
    patience_.setInterval(quietMilliseconds);
    patience_.callOnTimeout(this, &AlgorithmPage::sayWorking);
}

void AlgorithmPage::setContent(QLayout* layout) {
    auto* content = new QWidget;
    content->setLayout(layout);
    layout->setContentsMargins(8, 6, 8, 4);
    state_ = fillWith(content);
}

QWidget* AlgorithmPage::sideColumn(QLayout* column) {
    auto* content = new QWidget;
    content->setLayout(column);
    column->setContentsMargins({});
    side_ = scrolling(content);
    side_->setMaximumWidth(sideColumnLines * fontMetrics().height());
    return side_;
}

void AlgorithmPage::changeEvent(QEvent* event) {
    if (side_ && event->type() == QEvent::FontChange) {
        side_->setMaximumWidth(sideColumnLines * fontMetrics().height());
    }
    Panel::changeEvent(event);
}

bool AlgorithmPage::requireFeatures() {
    slow_ = state_->message() == tr("Working…");
    const bool valid = requireClassifier(*state_);
    if (valid && !document().classifier().features.empty()) {
        return true;
    }
    if (valid) {
        state_->showMessage(tr("The classifier has no features, so there are no blocks."));
    }
    emit marked({});
    return false;
}

std::shared_ptr<const BlockOrder> AlgorithmPage::requireBlocks() {
    if (!requireFeatures()) {
        return nullptr;
    }
    return require(study_.order, [project = document().project()](const Control& control) {
        return findBlockOrder(project->network, project->classifier, control);
    });
}

BlockedPtr AlgorithmPage::requireBlocked() {
    const auto blocks = requireBlocks();
    if (!blocks) {
        return nullptr;
    }
    if (const double width = blockOrderWidth(document().network(), document().classifier(), *blocks);
        width > study_.allowedWidth) {
        state_->showMessage(tr("The algorithm is best followed on a small classifier, such as the example Ladder. This "
                               "one is large (its block order has width %1), so a run may take much time and memory.")
                                .arg(localNumber(width, 3)),
                            tr("Go On"), [this, width] {
                                study_.allowedWidth = width;
                                refreshLater();
                            });
        emit marked({});
        return nullptr;
    }
    return require(study_.blocked, [project = document().effective(), blocks](const Control& control) {
        return BlockedClassifier{project, makeBlockChain(project->network, project->classifier, *blocks, control)};
    });
}

void AlgorithmPage::waitFor(Derivation& derivation) {
    awaited_ = &derivation;
    if (!derivation.running()) {
        const JobFailure* failure = derivation.failure();
        state_->showMessage(failure ? failure->text : tr("Cancelled."), tr("Try Again"), [this] {
            awaited_->forget();
            refreshLater();
        });
    } else if (slow_) {
        sayWorking();
    } else if (!patience_.isActive()) {
        patience_.start();
    }
}

void AlgorithmPage::sayWorking() {
    if (awaited_->running()) {
        state_->showMessage(tr("Working…"), tr("Cancel"), [this] { awaited_->stop(); });
    }
}

} // namespace oddscope::ui
