#pragma once

#include <QObject>

#include <optional>

namespace oddscope::ui {

class SettingSignal : public QObject {
    Q_OBJECT

signals:
    void wasSet();
};

/// A value that is set for a panel which may not have been made yet.
template <typename Value>
class Setting {
public:
    const std::optional<Value>& value() const { return value_; }
    void set(Value value) {
        value_ = std::move(value);
        emit signal_.wasSet();
    }
    void unset() { value_.reset(); }

    /// Calls `handler` with each value that is set while `context` lives, and at once if there is one already.
    template <typename Handler>
    void follow(QObject* context, Handler handler) {
        QObject::connect(&signal_, &SettingSignal::wasSet, context, [this, handler] { handler(Value(*value_)); });
        if (value_) {
            handler(Value(*value_));
        }
    }

private:
    std::optional<Value> value_;
    SettingSignal signal_;
};

} // namespace oddscope::ui
