#include "ui/panels/verify/check_panel.h"

#include "core/explain/verify/pair_search.h"
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/scrolling.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/verify/example_panel.h"

#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {
constexpr int quietMilliseconds = 200;
}

CheckPanel::CheckPanel(Document& document, const char* name, const QString& title, const QString& promise,
                       Changes interests)
    : Panel(document, interests | modelChanges | Change::Compilation | Change::CompileState),
      answer_([this, &document] { return std::pair(document.compilation(), question_); }), controls_(new QVBoxLayout),
      results_(new QVBoxLayout(new QWidget)), banner_(new Banner) {
    identify(this, name, title);
    setHelpTopic(this, QString("verify#") + name);
    results_->setContentsMargins({});
    results_->parentWidget()->hide();

    auto* column = new QVBoxLayout(new QWidget);
    column->addWidget(hintLabel(promise));
    column->addLayout(controls_);
    column->addWidget(banner_);
    column->addWidget(makeProgress());
    column->addWidget(results_->parentWidget(), 1);
    column->addStretch();
    emptyState_ = fillWith(scrolling(column->parentWidget()));
    watch(answer_);
    connect(&answer_.job(), &Job::failed, this, [this](const JobFailure& failure) {
        results_->parentWidget()->hide();
        showFailure(failure);
    });
}

QWidget* CheckPanel::makeProgress() {
    auto* bar = named(new QProgressBar, "checkProgress", tr("Progress of the check"));
    bar->setTextVisible(false);
    auto* cancel = named(new QPushButton(tr("Cancel")), "cancelCheck", tr("Cancel the check"));
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->addWidget(plainLabel(tr("Checking…")));
    row->addWidget(bar, 1);
    row->addWidget(cancel);
    strip->hide();

    // A quick answer just replaces the last one, so that dragging the threshold does not flicker.
    auto* quiet = new QTimer(this);
    quiet->setSingleShot(true);
    quiet->callOnTimeout(this, [this, strip] {
        strip->show();
        results_->parentWidget()->hide();
    });
    connect(&answer_.job(), &Job::runningChanged, this, [=](bool running) {
        bar->setRange(0, 0);
        strip->hide();
        running ? quiet->start(quietMilliseconds) : quiet->stop();
    });
    connect(&answer_.job(), &Job::progressed, bar, [bar](double shareDone) {
        bar->setRange(0, 100);
        bar->setValue(qRound(100 * shareDone));
    });
    connect(cancel, &QPushButton::clicked, this, [this] {
        answer_.stop();
        results_->parentWidget()->hide();
        banner_->showNotice(Banner::Kind::Information, tr("The check was cancelled."));
        banner_->addButton(tr("Check Again"), [this] { askAgain(); });
    });
    return strip;
}

void CheckPanel::refresh(Changes changes) {
    if (!requireCompilation(*emptyState_)) {
        withdraw();
        compilation_.reset();
        return;
    }
    compilation_ = document().compilation();
    question_ += updateQuestion() ? 1 : 0;
    if (!answer_.isAsked()) {
        banner_->hide();
        check();
    }
    const auto answer = answer_.current();
    if (answer && (std::exchange(presented_, answer) != answer ||
                   changes.testAnyFlags(Change::Structure | Change::Classifier | Change::Theme))) {
        (*answer)();
        present();
        results_->parentWidget()->show();
    }
}

void CheckPanel::withdraw() {
    answer_.forget();
    results_->parentWidget()->hide();
}

void CheckPanel::askAgain() {
    ++question_;
    refreshLater();
}

void CheckPanel::showFailure(const JobFailure& failure) {
    banner_->showNotice(Banner::Kind::Warning, (failure.text + u' ' + failure.advice).trimmed());
}

bool CheckPanel::current() const {
    return presented_ && presented_ == answer_.current();
}

void CheckPanel::load(const Instance& instance) {
    if (current()) {
        document().subject().setInstance(instance);
        document().pointing().setHighlight({});
    }
}

void CheckPanel::load(const InstancePair& pair) {
    if (current()) {
        showPair(document(), pair);
    }
}

} // namespace oddscope::ui
