#include "ui/document/findings.h"

#include "core/explain/partial.h"
#include "ui/document/document.h"

namespace oddscope::ui {

namespace {
/// About a millisecond. Lists that are complete by then appear in one go.
constexpr std::size_t briefSteps = 20'000;
} // namespace

FindingsSource& FindingsSource::of(Document& document) {
    auto* source = document.findChild<FindingsSource*>(QString(), Qt::FindDirectChildrenOnly);
    return *(source ? source : new FindingsSource(document));
}

FindingsSource::FindingsSource(Document& document) : QObject(&document), document_(document) {
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) {
        problem_ = failure.text;
        emit changed();
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Replaced)) {
            job_.cancel();
            latest_.reset();
        }
    });
}

FindingsPtr FindingsSource::request() {
    const CompilationPtr compilation = document_.compilation();
    if (!compilation) {
        return nullptr;
    }
    if (compilation != askedCompilation_.lock() || document_.instance() != askedInstance_) {
        askedCompilation_ = compilation;
        askedInstance_ = document_.instance();
        start();
    }
    if (latest_ && (latest_->compilation->classifier().features != compilation->classifier().features ||
                    latest_->compilation->diagram->shape().stateCounts != compilation->diagram->shape().stateCounts ||
                    latest_->compilation->diagram->decisionCount() != compilation->diagram->decisionCount())) {
        latest_.reset();
    }
    return latest_;
}

bool FindingsSource::isCurrent(const Findings& findings) const {
    return findings.compilation == document_.compilation() && findings.instance == document_.instance();
}

void FindingsSource::stop() {
    if (latest_ && isCurrent(*latest_)) {
        job_.cancel();
        emit changed();
    }
}

void FindingsSource::start() {
    problem_.clear();
    const auto work = [this, compilation = askedCompilation_.lock(), instance = askedInstance_](const Control& control,
                                                                                                const Job::Post& post) {
        const Diagram& diagram = *compilation->diagram;
        Findings findings{compilation, instance, countOutcomes(diagram, instance, control),
                          decisionsAfterOneChange(diagram, instance, control),
                          explainQuickly(diagram, instance, control)};
        for (const std::size_t steps : {briefSteps, usualReasonSteps}) {
            findings.explanation = explainFully(diagram, instance, findings.explanation, control, steps);
            post([this, found = std::make_shared<const Findings>(findings)] {
                latest_ = found;
                emit changed();
            });
            if (findings.explanation.complete() || !findings.explanation.verdict.hasReasons()) {
                break;
            }
        }
    };
    job_.stream(work, [this] { emit changed(); });
}

} // namespace oddscope::ui
