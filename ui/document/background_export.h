#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QAction;
class QObject;
class QWidget;

namespace oddscope {
class Control;
}

namespace oddscope::ui {

class Document;

/// Calls `make` in a job and writes its bytes to `path`, and then says that the file is written, or why not. Unless
/// that is quick, a dialog offers to cancel, which leaves `path` as it was. The window stays usable meanwhile.
void exportInBackground(QWidget* parent, Document& document, const QString& path,
                        std::function<QByteArray(const Control&)> make);

/// One of the exports under `window` that is not written yet, or null. It is destroyed when it ends.
QObject* exportUnderWay(const QWidget& window);

/// Marks an export that takes all it needs from the Document, so that it works from any workspace. Returns `action`.
QAction* offeredEverywhere(QAction* action);
bool isOfferedEverywhere(const QAction& action);

} // namespace oddscope::ui
