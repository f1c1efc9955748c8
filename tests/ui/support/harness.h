#pragma once

#include "tests/support/paths.h"
#include "ui/document/document.h"

#include <QWidget>

#include <memory>

namespace oddscope::testing {

/// Linking this library gives a test program the offscreen platform (unless another is asked for), and settings and
/// recovery files in a scratch folder of its own.

/// Runs the event loop until every job has ended and every visible panel has refreshed.
void settle();

Project makeProject(Network network, Classifier classifier);
/// A shipped example, such as "box-office".
Project exampleProject(const QString& name);

/// Throws if no diagram comes of it.
void compileAndWait(ui::Document& document);

/// Shows `widget` and waits until it has settled.
void showAndSettle(QWidget& widget, QSize size = {1366, 700});

/// Saves a picture as NAME.png in the folder that ODDSCOPE_SCREENSHOTS names, if it names one.
void saveScreenshot(QWidget& widget, const QString& name);

[[noreturn]] void throwMissingChild(const QString& name);
/// The descendant with this objectName. Throws if there is none.
template <typename T = QWidget>
T* child(const QObject& parent, const QString& name) {
    T* found = parent.findChild<T*>(name);
    if (!found) {
        throwMissingChild(name);
    }
    return found;
}

/// The real main window at 1366 by 768, with fresh settings, on its start page or on a project.
class TestWindow {
public:
    TestWindow();
    explicit TestWindow(Project project);
    ~TestWindow();

    ui::Document& document() { return document_; }
    QWidget& window() { return *window_; }
    template <typename T = QWidget>
    T* find(const QString& name) {
        return child<T>(*window_, name);
    }

    /// These act as the user would, and then settle.
    void open(const QString& path);
    void compile();
    /// A workspace, or a panel by its objectName. A workspace's widgets exist only once it has been shown.
    void show(const QString& name);
    /// The same without waiting.
    void reveal(const QString& name);

private:
    ui::Document document_;
    std::unique_ptr<QWidget> window_;
};

} // namespace oddscope::testing
