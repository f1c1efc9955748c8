#include "ui/shell/panel_keys.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QSplitter>

#include <algorithm>

namespace oddscope::ui {
namespace {

QWidget* firstControlOf(const QWidget& panel) {
    // From the window on, since a widget need not stand just before its children in the chain.
    QWidget* const window = panel.window();
    for (QWidget* widget = window->nextInFocusChain(); widget != window; widget = widget->nextInFocusChain()) {
        if (panel.isAncestorOf(widget) && widget->isVisible() && widget->isEnabled() &&
            (widget->focusPolicy() & Qt::TabFocus) != 0) {
            return widget;
        }
    }
    return nullptr;
}

/// The visible part beside `part`, or -1.
int neighbourOf(const QSplitter& splitter, int part) {
    for (const int step : {1, -1}) {
        for (int other = part + step; other >= 0 && other < splitter.count(); other += step) {
            if (splitter.widget(other)->isVisible()) {
                return other;
            }
        }
    }
    return -1;
}

} // namespace

QWidgetList panelsOf(QWidget& page) {
    QList<QSplitter*> splitters = page.findChildren<QSplitter*>();
    splitters.removeIf([](const QSplitter* splitter) { return !splitter->isVisible(); });
    if (auto* itself = qobject_cast<QSplitter*>(&page)) {
        splitters.prepend(itself);
    }
    if (splitters.isEmpty()) {
        return {&page};
    }
    // findChildren() lists a widget before those inside it.
    const QSplitter& outermost = *splitters.first();
    QWidgetList panels;
    for (int part = 0; part < outermost.count(); ++part) {
        if (outermost.widget(part)->isVisible()) {
            panels.append(panelsOf(*outermost.widget(part)));
        }
    }
    return panels;
}

void focusNextPanel(QWidgetList panels, bool forward) {
    if (!forward) {
        std::ranges::reverse(panels);
    }
    const auto current = std::ranges::find_if(
        panels, [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    if (current != panels.end()) {
        std::ranges::rotate(panels, current + 1);
    }
    for (const QWidget* panel : panels) {
        if (QWidget* control = firstControlOf(*panel)) {
            // Qt marks the focus only once it has been moved by a key.
            control->window()->setAttribute(Qt::WA_KeyboardFocusChange);
            control->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void growPanel(QWidget& widget, Qt::Orientation orientation, int pixels) {
    for (QWidget* part = &widget; part->parentWidget(); part = part->parentWidget()) {
        if (auto* dock = qobject_cast<QDockWidget*>(part); dock && orientation == Qt::Horizontal) {
            qobject_cast<QMainWindow*>(dock->parentWidget())
                ->resizeDocks({dock}, {dock->width() + pixels}, orientation);
            return;
        }
        auto* splitter = qobject_cast<QSplitter*>(part->parentWidget());
        if (!splitter || splitter->orientation() != orientation) {
            continue;
        }
        if (const int neighbour = neighbourOf(*splitter, splitter->indexOf(part)); neighbour >= 0) {
            QList<int> sizes = splitter->sizes();
            const int moved = std::clamp(pixels, -sizes[splitter->indexOf(part)], sizes[neighbour]);
            sizes[splitter->indexOf(part)] += moved;
            sizes[neighbour] -= moved;
            splitter->setSizes(sizes);
            return;
        }
    }
}

} // namespace oddscope::ui
