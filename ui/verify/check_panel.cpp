#include "ui/verify/check_panel.h"

#include "core/explain/verify/pair_search.h"
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/scrolling.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/verify/example_panel.h"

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
      controls_(new QVBoxLayout), results_(new QVBoxLayout(new QWidget)), banner_(new Banner) {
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
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) {
        withdraw();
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
    connect(&job_, &Job::runningChanged, this, [=](bool running) {
        bar->setRange(0, 0);
        strip->hide();
        running ? quiet->start(quietMilliseconds) : quiet->stop();
    });
    connect(&job_, &Job::progressed, bar, [bar](double shareDone) {
        bar->setRange(0, 100);
        bar->setValue(qRound(100 * shareDone));
    });
    connect(cancel, &QPushButton::clicked, this, [this] {
        withdraw();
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
    const bool newDiagram = compilation_ != document().compilation();
    compilation_ = document().compilation();
    if (updateQuestion() || newDiagram) {
        banner_->hide();
        check();
    } else if (answered_ && changes.testAnyFlags(Change::Structure | Change::Classifier | Change::Theme)) {
        accept();
    }
}

void CheckPanel::accept() {
    answered_ = true;
    if (current()) {
        present();
        results_->parentWidget()->show();
    }
}

void CheckPanel::withdraw() {
    job_.cancel();
    answered_ = false;
    results_->parentWidget()->hide();
}

void CheckPanel::askAgain() {
    compilation_.reset();
    answered_ = false;
    job_.cancel();
    invalidate(Change::Compilation);
}

void CheckPanel::showFailure(const JobFailure& failure) {
    banner_->showNotice(Banner::Kind::Warning, (failure.text + u' ' + failure.advice).trimmed());
}

bool CheckPanel::current() const {
    return answered_ && compilation_ && compilation_ == document().compilation();
}

void CheckPanel::load(const Instance& instance) {
    if (current()) {
        document().setInstance(instance);
        document().setHighlight({});
    }
}

void CheckPanel::load(const InstancePair& pair) {
    if (current()) {
        showPair(document(), pair);
    }
}

} // namespace oddscope::ui
