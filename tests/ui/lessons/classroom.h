#pragma once

#include "tests/ui/support/harness.h"
#include "ui/common/file_dialogs.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QLabel>
#include <QMessageBox>

namespace oddscope::testing {

/// The window, with a folder for lesson files.
struct Classroom : TestWindow {
    ScratchFolder folder;

    void start(const QString& path) {
        show("lessonPanel");
        ui::answerNextFileDialog(path);
        click("openLesson");
    }
    void startText(const QByteArray& text) {
        start(QString::fromStdString(folder.write("own.md", text.toStdString())));
    }
    QString text(const QString& name) { return find<QLabel>(name)->text(); }
    void click(const QString& name) {
        find<QAbstractButton>(name)->click();
        settle();
    }
    void answer(QMessageBox::StandardButton button) {
        find<QMessageBox>("discardDialog")->button(button)->click();
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
};

} // namespace oddscope::testing
