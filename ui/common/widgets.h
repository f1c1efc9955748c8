#pragma once

#include <QLabel>

#include <initializer_list>
#include <utility>

class QSplitter;

namespace oddscope::ui {

/// A wrapping label that never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same in bold, as the title of a panel or a section.
QLabel* headingLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same in the muted colour, for a line of guidance.
QLabel* hintLabel(const QString& text = {}, QWidget* parent = nullptr);

/// Gives `widget` its objectName and its accessible name.
void identify(QWidget* widget, const char* objectName, const QString& accessibleName);
template <typename Widget>
Widget* named(Widget* widget, const char* objectName, const QString& accessibleName) {
    identify(widget, objectName, accessibleName);
    return widget;
}

/// A splitter of widgets, each with its starting size in pixels. The largest takes what room there is to spare.
/// The window remembers the sizes under `objectName`.
QSplitter* makeSplitter(Qt::Orientation orientation, const char* objectName,
                        std::initializer_list<std::pair<QWidget*, int>> parts);

/// What F1 opens while the focus is in `widget`: a page of docs/manual, such as "explain" or "explain#baselines".
void setHelpTopic(QWidget* widget, const QString& topic);
/// Of `widget` or its nearest ancestor that has one.
QString helpTopic(const QWidget* widget);

/// Reports an action that failed, in a dialog that does not block.
void showError(QWidget* parent, const QString& title, const QString& text);

} // namespace oddscope::ui
