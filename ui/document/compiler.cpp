#include "ui/document/compiler.h"

#include "core/diagram/reorder.h"
#include "ui/document/compile_work.h"
#include "ui/document/differences.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace oddscope::ui {
namespace {

/// Following an edit gives up after this many times the live limit, and leaves the diagram marked out of date.
constexpr double patience = 8;
constexpr double never = std::numeric_limits<double>::infinity();

} // namespace

Compiler::Compiler() : cache_(makeCompileCache()) {
    connect(&job_, &Job::progressed, this, &Compiler::progressed);
    connect(&job_, &Job::failed, this, &Compiler::fail);
}

void Compiler::cancel() {
    if (activity_ == Activity::Following) {
        quickestSeconds_ = never;
    }
    job_.cancel();
    activity_ = Activity::Idle;
    emit changed(Change::CompileState);
}

void Compiler::setMethod(Method method) {
    method_ = method;
    emit changed(Change::CompileState);
}

void Compiler::reset() {
    job_.cancel();
    activity_ = Activity::Idle;
    last_ = previous_ = nullptr;
    fits_ = current_ = false;
    ownOrder_.clear();
    cache_ = makeCompileCache();
}

void Compiler::compile(const Instance& instance) {
    instance_ = instance;
    start(Activity::Compiling);
    emit changed(Change::CompileState);
}

Changes Compiler::follow(ProjectPtr project, bool valid, int gesture, const Instance& instance) {
    project_ = std::move(project);
    valid_ = valid;
    gesture_ = gesture;
    instance_ = instance;

    const auto before = std::tuple(last_, fits_);
    const auto stateBefore = std::tuple(current_, activity_);
    catchUp();
    Changes changes;
    changes.setFlag(Change::Compilation, before != std::tuple(last_, fits_));
    changes.setFlag(Change::CompileState, stateBefore != std::tuple(current_, activity_));
    return changes;
}

void Compiler::catchUp() {
    if (!last_) {
        return;
    }
    current_ = sameNumbers(*last_->project, *project_);
    if (current_ && differences(*last_->project, *project_).testFlag(Change::Structure)) {
        auto renamed = std::make_shared<Compilation>(*last_);
        renamed->project = project_;
        renamed->live = true;
        renamed->changedInstances.reset();
        last_ = renamed;
    }
    fits_ = sameNumbering(*last_->project, *project_);

    if (activity_ == Activity::Compiling) {
        return;
    }
    const bool canFollow = valid_ && live() && last_->classifier().classes == project_->classifier.classes;
    // A run that is about to end is let finish, or a steady drag would never show a result.
    const bool aboutToEnd =
        activity_ == Activity::Following && static_cast<double>(running_.elapsed()) < liveLimit_ * 2000;
    if (!current_ && canFollow) {
        if (!aboutToEnd) {
            start(Activity::Following);
        }
    } else if (current_ && chosenOrder() != triedOrder_) {
        triedOrder_ = chosenOrder();
        startReordering(triedOrder_.empty() ? ownOrder_ : triedOrder_);
    } else if (!current_ || activity_ == Activity::Following) {
        job_.cancel();
        activity_ = Activity::Idle;
    }
}

std::vector<int> Compiler::chosenOrder() const {
    if (project_->featureOrder.empty()) {
        return {};
    }
    const std::vector<int>& features = project_->classifier.features;
    std::vector<int> order(features.size());
    std::iota(order.begin(), order.end(), 0);
    // Features that the order does not name go last.
    std::ranges::sort(order, {}, [&](int feature) {
        const std::vector<int>& chosen = project_->featureOrder;
        return std::pair(std::ranges::find(chosen, features[feature]) - chosen.begin(), feature);
    });
    return order;
}

void Compiler::start(Activity activity) {
    const bool following = activity == Activity::Following;
    CompileRequest request{.project = project_, .live = following, .instance = instance_};
    request.options.method = following ? (last_->blocksMethod ? Method::Blocks : Method::Auto) : method_;
    request.options.cache = cache_;
    request.options.order = triedOrder_ = chosenOrder();
    if (following && fits_ && triedOrder_.empty()) {
        request.options.order = last_->diagram->order();
    }
    request.base = following && gesture_ == lastGesture_ && previous_ ? previous_ : last_;

    activity_ = activity;
    attempted_ = project_;
    running_.start();
    job_.setTimeLimit(following ? patience * liveLimit_ : 0);
    job_.start([request](const Control& control) { return runCompile(request, control); },
               [this](const CompileOutcome& outcome) { finish(outcome); });
}

void Compiler::finish(const CompileOutcome& outcome) {
    const bool asked = std::exchange(activity_, Activity::Idle) == Activity::Compiling;
    last_ = outcome.compilation;
    previous_ = outcome.base;
    // A diagram that a newer gesture has overtaken was never the one to compare with.
    lastGesture_ = asked ? -1 : gesture_;
    quickestSeconds_ = asked ? last_->seconds : std::min(quickestSeconds_, last_->seconds);
    if (triedOrder_.empty()) {
        ownOrder_ = last_->diagram->order();
    } else if (ownOrder_.size() != triedOrder_.size()) {
        ownOrder_.clear();
    }
    catchUp();
    emit completed(outcome.partial, outcome.whole);
    if (asked) {
        emit compiled();
    }
}

void Compiler::startReordering(std::vector<int> order) {
    job_.cancel();
    activity_ = Activity::Idle;
    if (order == last_->diagram->order()) {
        return;
    }
    activity_ = Activity::Reordering;
    job_.setTimeLimit(0);
    job_.start(
        [from = last_, order = std::move(order)](const Control& control) {
            return withDiagram(*from, order.empty() ? sift(*from->diagram, SiftEffort::Quick, control)
                                                    : reorder(*from->diagram, order, control));
        },
        [this](CompilationPtr reordered) {
            activity_ = Activity::Idle;
            last_ = std::move(reordered);
            catchUp();
            emit completed({}, {});
        });
}

void Compiler::minimise() {
    if (!canMinimise()) {
        return;
    }
    activity_ = Activity::Minimising;
    job_.setTimeLimit(0);
    job_.start(
        [from = last_](const Control& control) {
            return withDiagram(*from, sift(*from->diagram, SiftEffort::Thorough, control));
        },
        [this](CompilationPtr smallest) {
            activity_ = Activity::Idle;
            if (smallest->nodes >= last_->nodes) {
                emit changed(Change::CompileState);
                emit orderFound({});
                return;
            }
            last_ = std::move(smallest);
            catchUp();
            emit completed({}, {});
            emit orderFound(last_->variableOrder());
        });
    emit changed(Change::CompileState);
}

void Compiler::fail(const JobFailure& failure) {
    // Nobody asked to follow, so there is nothing to report beyond the diagram being out of date.
    const bool quiet = std::exchange(activity_, Activity::Idle) == Activity::Following;
    if (quiet) {
        quickestSeconds_ = never;
    }
    emit changed(Change::CompileState);
    if (!quiet) {
        emit failed(failure);
    }
}

} // namespace oddscope::ui
