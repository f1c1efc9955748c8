#pragma once

#include <QWidget>

#include <functional>
#include <optional>

namespace oddscope::ui {

/// The way back of a choice in Navigation: views say where the user has taken them, so that a scene can be written.
template <typename Choice>
struct ChoiceReport : QObject {
    using QObject::QObject;
    std::function<void(Choice&)> fill;
};

/// `fill` sets the parts of the choice that `view` decides.
template <typename Choice>
void reportChoice(QWidget* view, std::function<void(Choice&)> fill) {
    (new ChoiceReport<Choice>(view))->fill = std::move(fill);
}

/// From the visible views of a window; nothing if none of them reports such a choice.
template <typename Choice>
std::optional<Choice> reportedChoice(const QWidget& window) {
    std::optional<Choice> choice;
    for (const QObject* part : window.findChildren<QObject*>()) {
        const auto* report = dynamic_cast<const ChoiceReport<Choice>*>(part);
        if (report && static_cast<const QWidget*>(report->parent())->isVisible()) {
            report->fill(choice ? *choice : choice.emplace());
        }
    }
    return choice;
}

} // namespace oddscope::ui
