#include "ui/document/background_export.h"

#include "core/formats/files.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileInfo>
#include <QProgressDialog>

namespace oddscope::ui {
namespace {

constexpr int quietMilliseconds = 400;
constexpr const char* dialogName = "exportProgress";
constexpr const char* everywhereProperty = "offeredEverywhere";

class BackgroundExport : public QProgressDialog {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::BackgroundExport)

public:
    BackgroundExport(QWidget* parent, Document& document, const QString& path)
        : QProgressDialog(parent), document_(document), path_(path), name_(QFileInfo(path).fileName()) {
        setObjectName(dialogName);
        setWindowTitle(tr("Export"));
        setLabel(plainLabel(tr("Writing %1…").arg(name_)));
        setRange(0, 0);
        setMinimumDuration(quietMilliseconds);
        setValue(0); // starts that time
        connect(this, &QProgressDialog::canceled, this, [this] { end(tr("%1 was not written.").arg(name_)); });
        connect(&job_, &Job::failed, this, [this](const JobFailure& failure) {
            end({});
            showError(parentWidget(), tr("Cannot Export"), failure.text);
        });
    }

    void start(std::function<QByteArray(const Control&)> make) {
        document_.navigation().announce(labelText());
        job_.start(std::move(make), [this](const QByteArray& bytes) { write(bytes); });
    }

private:
    /// The dialog goes before the file is touched, so that no cancel can come too late to be true.
    void write(const QByteArray& bytes) {
        reset();
        job_.stream(
            [path = toStd(path_), bytes](const Control& /*control*/, const Job::Post& /*post*/) {
                writeFileAtomically(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
            },
            [this] { end(tr("Exported %1.").arg(name_)); });
    }

    void end(const QString& outcome) {
        job_.cancel();
        reset();
        document_.navigation().announce(outcome);
        deleteLater();
    }

    Document& document_;
    QString path_;
    QString name_;
    Job job_;
};

} // namespace

void exportInBackground(QWidget* parent, Document& document, const QString& path,
                        std::function<QByteArray(const Control&)> make) {
    (new BackgroundExport(parent, document, path))->start(std::move(make));
}

QObject* exportUnderWay(const QWidget& window) {
    return window.findChild<QProgressDialog*>(dialogName);
}

QAction* offeredEverywhere(QAction* action) {
    action->setProperty(everywhereProperty, true);
    return action;
}

bool isOfferedEverywhere(const QAction& action) {
    return action.property(everywhereProperty).toBool();
}

} // namespace oddscope::ui
