#pragma once

#include "ui/jobs/job.h"

#include <optional>

namespace oddscope::ui {

/// The part of Derived that does not depend on the type of its value.
class Derivation : public QObject {
    Q_OBJECT

public:
    /// `keyOf` gives all that the value depends on, as anything that can be compared.
    template <typename KeyOf>
    explicit Derivation(KeyOf keyOf)
        : Derivation(KeySnapshot([keyOf] { return StillHolds([keyOf, key = keyOf()] { return keyOf() == key; }); }),
                     0) {}

    /// For its progress and its time limit.
    Job& job() { return job_; }
    /// Whether work has been started for the present key.
    bool isAsked() const { return asked_ && asked_(); }
    /// Whether more is to come for the present key.
    bool running() const { return job_.running() && isAsked(); }
    /// Why the work for the present key ended early; otherwise null.
    const JobFailure* failure() const { return failure_ && isAsked() ? &*failure_ : nullptr; }

    /// Makes do with what has come, until the key changes.
    void stop();
    /// Cancels work for a key that is no longer the present one.
    void cancelIfStale();
    /// Drops the value, so that the next request starts afresh.
    void forget();

signals:
    /// A value has come, or the work has ended.
    void changed();

protected:
    using Erased = std::shared_ptr<const void>;
    using ErasedWork = std::function<Erased(const Control&, const std::function<void(Erased)>&)>;

    bool isCurrent() const { return answered_ && answered_(); }
    void start(ErasedWork work);

    Erased value_;

private:
    using StillHolds = std::function<bool()>;
    using KeySnapshot = std::function<StillHolds()>;

    Derivation(KeySnapshot snapshot, int /*overload*/);

    KeySnapshot snapshot_;
    StillHolds asked_;    ///< of the key that the last work was for
    StillHolds answered_; ///< of the key that the value is for
    std::optional<JobFailure> failure_;
    Job job_;
};

/// A value that background work derives from a key. It is stale exactly when the key has changed, so nothing has to
/// remember to say so.
///
///     Derived<BlockOrder> blocks_{[this] { return document().revision(Change::Structure); }};
///     if (const auto blocks = blocks_.request([project](const Control& control) { return slow(*project, control); }))
///     …
template <typename Value>
class Derived : public Derivation {
public:
    using Ptr = std::shared_ptr<const Value>;
    /// Hands over a value for the time being. Work that wants it takes it as a second argument.
    using Offer = std::function<void(Value)>;

    using Derivation::Derivation;

    /// Starts `work` as a Job does, unless that has been done for the present key. Returns current().
    template <typename Work>
    Ptr request(Work work) {
        if (!isAsked()) {
            start([work = std::move(work)](const Control& control, const std::function<void(Erased)>& offer) -> Erased {
                if constexpr (std::is_invocable_v<Work, const Control&>) {
                    return std::make_shared<const Value>(work(control));
                } else {
                    const Offer typed = [&](Value early) { offer(std::make_shared<const Value>(std::move(early))); };
                    return std::make_shared<const Value>(work(control, typed));
                }
            });
        }
        return current();
    }

    /// The value for the present key; null until it has come.
    Ptr current() const { return isCurrent() ? latest() : nullptr; }
    /// The last value for any key, for a view that would flicker if it emptied itself meanwhile.
    Ptr latest() const { return std::static_pointer_cast<const Value>(value_); }
};

} // namespace oddscope::ui
