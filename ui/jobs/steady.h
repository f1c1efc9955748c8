#pragma once

#include "ui/jobs/derived.h"

#include <QTimer>

namespace oddscope::ui {

/// A Derived value whose work is usually quick and sometimes not. A view may go on showing the last key's value for a
/// moment, so that it does not flicker, but not so long that anybody would take it for the present one.
template <typename Value>
class Steady : public Derived<Value> {
public:
    using Ptr = typename Derived<Value>::Ptr;

    template <typename KeyOf>
    explicit Steady(KeyOf keyOf) : Derived<Value>(std::move(keyOf)) {
        constexpr int momentMilliseconds = 250;
        moment_.setSingleShot(true);
        moment_.setInterval(momentMilliseconds);
        QObject::connect(&moment_, &QTimer::timeout, this, [this] {
            if (this->running() && !this->current()) {
                emit this->changed();
            }
        });
    }

    template <typename Work>
    Ptr request(Work work) {
        if (!this->isAsked()) {
            moment_.start();
        }
        return Derived<Value>::request(std::move(work));
    }

    /// Whether the present key's value has not come, and has only just been asked for.
    bool isDue() const { return moment_.isActive() && this->running() && !this->current(); }
    /// The present key's value, or the last one while that isDue(). May be null.
    Ptr shown() const { return isDue() ? this->latest() : this->current(); }

private:
    QTimer moment_;
};

} // namespace oddscope::ui
