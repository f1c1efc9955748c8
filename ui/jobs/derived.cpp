#include "ui/jobs/derived.h"

namespace oddscope::ui {

Derivation::Derivation(KeySnapshot snapshot, int /*overload*/) : snapshot_(std::move(snapshot)) {
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) {
        failure_ = failure;
        if (!isCurrent()) {
            value_.reset();
        }
        emit changed();
    });
}

void Derivation::start(ErasedWork work) {
    asked_ = snapshot_();
    failure_.reset();
    const auto keep = [this](Erased value) {
        value_ = std::move(value);
        answered_ = asked_;
        emit changed();
    };
    const auto last = std::make_shared<Erased>();
    job_.stream(
        [work = std::move(work), keep, last](const Control& control, const Job::Post& post) {
            *last = work(control, [&](const Erased& early) { post([keep, early] { keep(early); }); });
        },
        [keep, last] { keep(std::move(*last)); });
}

void Derivation::stop() {
    job_.cancel();
    emit changed();
}

void Derivation::cancelIfStale() {
    if (job_.running() && !isAsked()) {
        asked_ = nullptr;
        job_.cancel();
    }
}

void Derivation::forget() {
    asked_ = answered_ = nullptr;
    value_.reset();
    job_.cancel();
}

} // namespace oddscope::ui
