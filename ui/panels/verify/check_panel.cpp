#include "ui/panels/verify/check_panel.h"

#include "core/search/verify/verifier.h"
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/scrolling.h"
#include "ui/common/widgets.h"
#include "ui/document/compiler.h"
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

std::unique_ptr<Verifier> verifierOf(const Basis& basis) {
    return makeVerifier(basis.project->network, basis.project->classifier, basis.diagram.get());
}

int decisionOn(const Basis& basis, const Instance& instance, const Control& control) {
    const Project& of = *basis.project;
    return basis.diagram
               ? basis.diagram->evaluate(instance)
               : classify(of.network, of.classifier, toEvidence(of.network, of.classifier, instance), control).decision;
}

CheckPanel::CheckPanel(Document& document, const char* name, const QString& title, const QString& promise,
                       Changes interests)
    : Panel(document, interests | modelChanges | Change::Compilation | Change::CompileState),
      answer_([this] { return std::pair(presentBasis(), question_); }), controls_(new QVBoxLayout),
      results_(new QVBoxLayout(new QWidget)), banner_(new Banner) {
    identify(this, name, title);
    setHelpTopic(this, QString("verify#") + name);
    results_->setContentsMargins({});
    results_->parentWidget()->hide();

    column_ = new QVBoxLayout(new QWidget);
    column_->addWidget(hintLabel(promise));
    column_->addLayout(controls_);
    column_->addWidget(banner_);
    column_->addWidget(makeProgress());
    column_->addWidget(results_->parentWidget(), 1);
    column_->addStretch();
    emptyState_ = fillWith(scrolling(column_->parentWidget()));
    watch(answer_);
    connect(&answer_.job(), &Job::failed, this, [this](const JobFailure& failure) {
        results_->parentWidget()->hide();
        showFailure(failure);
    });
}

void CheckPanel::append(QWidget* part) {
    column_->setStretchFactor(results_->parentWidget(), 0);
    column_->insertWidget(column_->count() - 1, part, 1);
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
        results_->parentWidget()->setVisible(current());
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
        results_->parentWidget()->setVisible(current());
        banner_->showNotice(Banner::Kind::Information, tr("The check was cancelled."));
        banner_->addButton(tr("Check Again"), [this] { askAgain(); });
    });
    return strip;
}

// While the diagram follows an edit the old one serves, so that a drag does not flicker between the engines.
// Any other compile may be long, and the old diagram would speak for another classifier all that time.
std::optional<Basis> CheckPanel::presentBasis() const {
    const CompilationPtr compilation = document().compilation();
    const bool following = document().compiler().activity() == CompileActivity::Following;
    if (compilation && (!whyDiagram_.isEmpty() || following)) {
        return Basis{compilation->project, compilation->diagram};
    }
    return whyDiagram_.isEmpty() ? Basis::of(document()) : std::nullopt;
}

bool CheckPanel::requireBasis() {
    if (presentBasis()) {
        emptyState_->showContent();
        return true;
    }
    if (!document().classifierProblem().isEmpty() || document().compiling()) {
        return requireCompilation(*emptyState_);
    }
    if (document().compiler().outOfReach()) {
        emptyState_->showMessage(whyDiagram_ + u' ' +
                                 tr("That is out of reach for this classifier, and a focus does not serve. Properties, "
                                    "Rules and Bias work without it."));
    } else {
        emptyState_->showMessage(whyDiagram_, tr("Compile"), [this] { document().compile(); });
    }
    return false;
}

void CheckPanel::refresh(Changes changes) {
    basis_ = presentBasis();
    compilation_ = basis_ && basis_->diagram ? document().compilation() : nullptr;
    if (!requireBasis()) {
        withdraw();
        return;
    }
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
