#include "ui/shell/project_saver.h"

#include "core/formats/files.h"
#include "ui/common/banner.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/typing.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/file_watch.h"
#include "ui/shell/preferences.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QUndoStack>

namespace oddscope::ui {
namespace {

struct Written {
    std::vector<Warning> warnings;
    QByteArray fingerprint;
    bool heldBack = false; ///< something else has changed the file
};

Written writeUnlessChanged(Project project, const QString& path, const std::optional<QByteArray>& expected) {
    if (const QByteArray found = expected ? fingerprintOf(path) : QByteArray();
        !found.isEmpty() && found != *expected) {
        return {.heldBack = true};
    }
    // So that the project and its table can be moved together.
    if (std::string& cases = project.inHand.casesFile; !cases.empty()) {
        cases = toStd(QFileInfo(path).absoluteDir().relativeFilePath(toQt(cases)));
    }
    return {saveProject(project, toStd(QDir::toNativeSeparators(path))), fingerprintOf(path)};
}

} // namespace

ProjectSaver::ProjectSaver(Document& document, Banner& banner, QWidget* window)
    : QObject(window), document_(document), banner_(banner), window_(window), watch_(FileWatch::of(document)) {
    connect(&watch_, &FileWatch::changedOnDisk, this, &ProjectSaver::offerReload);
    connect(&writing_, &Job::failed, this, [this](const JobFailure& failure) {
        afterWrites_ = {};
        startNextWrite();
        showError(window_, tr("Cannot Save"),
                  tr("Nothing was saved, and no file was changed.\n\n%1").arg(failure.text));
    });
}

void ProjectSaver::offerReload(const QString& path) {
    if (isWriting()) { // the change is this window's own, or else the write is held back and says so
        return;
    }
    banner_.showNotice(Banner::Kind::Warning, changedOnDiskText(path));
    banner_.addButton(tr("Reload"), [this, path] { document_.navigation().open(path); })->setObjectName("reloadFile");
}

QString ProjectSaver::changedOnDiskText(const QString& path) {
    return tr("%1 has been changed by another program or window.").arg(QFileInfo(path).fileName());
}

void ProjectSaver::askToOverwrite(const QString& path, const Then& overwrite, const Then& saveElsewhere) {
    auto* box = new QMessageBox(QMessageBox::Warning, tr("File Changed"), {}, QMessageBox::Cancel, window_);
    box->setObjectName("overwriteDialog");
    box->setTextFormat(Qt::PlainText);
    box->setText(changedOnDiskText(path) + "\n\n" + tr("If you overwrite it, those changes are lost."));
    QPushButton* elsewhere = box->addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    QPushButton* anyway = box->addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    anyway->setObjectName("overwriteFile");
    box->setDefaultButton(elsewhere);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, this, [=] {
        if (box->clickedButton() == anyway) {
            overwrite();
        } else if (box->clickedButton() == elsewhere) {
            saveElsewhere();
        }
    });
    box->open();
}

void ProjectSaver::save(const Then& then) {
    if (!commitTyping(document_)) {
        return;
    }
    const QString path = document_.path();
    // Another tool's file could not hold the classifier, so it is never written over unasked.
    if (path.startsWith(":/") || !path.endsWith(".oddscope", Qt::CaseInsensitive)) {
        saveAs(then);
    } else {
        write(path, true, then);
    }
}

void ProjectSaver::saveAs(const Then& then) {
    if (!commitTyping(document_)) {
        return;
    }
    const QString path =
        askSavePath(window_, tr("Save As"), document_.title(), {{tr("Oddscope project"), {"oddscope"}}});
    if (!path.isEmpty()) {
        write(path, true, then);
    }
}

void ProjectSaver::exportNetwork() {
    if (!commitTyping(document_)) {
        return;
    }
    QList<FileType> types;
    for (const FormatInfo& format : fileFormats()) {
        if (format.writable && format.format != Format::Project) {
            types.append({toQt(format.name), toQt(format.extensions)});
        }
    }
    const QString path = askSavePath(window_, tr("Export the Network"), document_.title(), types);
    if (!path.isEmpty()) {
        write(path, false, {});
    }
}

void ProjectSaver::write(const QString& path, bool becomesOwnFile, const Then& then, bool overwrite) {
    const ProjectPtr project = document_.project();
    const TableFile table = document_.subject().tableFile();
    const auto saved = std::make_shared<const Project>(document_.projectToSave());
    const auto done = [=, this, opening = document_.revision(Change::Replaced)](const Written& written) {
        const bool stillOpen = document_.revision(Change::Replaced) == opening;
        if (written.heldBack) {
            afterWrites_ = {};
            offerReload(path);
            askToOverwrite(
                path, [=, this] { write(path, becomesOwnFile, then, true); },
                [=, this] { becomesOwnFile ? saveAs(then) : exportNetwork(); });
            return;
        }
        if (banner_.text() == changedOnDiskText(document_.path()) && (becomesOwnFile || overwrite)) {
            banner_.hide();
        }
        if (stillOpen && (becomesOwnFile || watch_.knownFingerprint(path))) {
            watch_.watch(path, written.fingerprint);
        }
        const QString name = QFileInfo(path).fileName();
        document_.navigation().announce(tr("Saved %1.").arg(name));
        showWarnings(
            banner_,
            tr("%1 was written, with %n warning(s).", nullptr, static_cast<int>(written.warnings.size())).arg(name),
            written.warnings);
        if (!becomesOwnFile || !stillOpen) {
            return;
        }
        noteRecentFile(path);
        document_.setPath(path);
        if (document_.project() == project && document_.subject().tableFile() == table) {
            document_.undoStack().setClean();
        } else { // changed in the meantime, so that no step on the stack is known to match the file
            document_.undoStack().resetClean();
        }
        if (then) {
            confirmDiscard(then);
        }
    };
    // A job that is started drops the one before it, and no write may go unmade or unreported.
    waitingWrites_.append([=, this] {
        const std::optional<QByteArray> expected = overwrite ? std::nullopt : watch_.knownFingerprint(path);
        const auto work = [saved, path, expected](const Control&) {
            return writeUnlessChanged(*saved, path, expected);
        };
        writing_.start(work, [this, done](const Written& written) {
            done(written);
            startNextWrite();
        });
    });
    startNextWrite();
}

void ProjectSaver::startNextWrite() {
    if (writing_.running()) {
        return;
    }
    if (!waitingWrites_.isEmpty()) {
        waitingWrites_.takeFirst()();
    } else if (afterWrites_) {
        confirmDiscard(std::exchange(afterWrites_, {}));
    }
}

bool ProjectSaver::isWriting() const {
    return writing_.running() || !waitingWrites_.isEmpty();
}

bool ProjectSaver::hasUnsavedWork() const {
    return !document_.undoStack().isClean() || isWriting();
}

void ProjectSaver::confirmDiscard(const Then& then) {
    if (!commitTyping(document_)) {
        return;
    }
    if (isWriting()) {
        afterWrites_ = then;
        return;
    }
    if (document_.undoStack().isClean()) {
        then();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Question, tr("Unsaved Changes"), {},
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box->setObjectName("discardDialog");
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Save the changes to “%1”?").arg(document_.title()));
    box->setDefaultButton(QMessageBox::Save);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save) {
            save(then);
        } else if (answer == QMessageBox::Discard) {
            then();
        }
    });
    box->open();
}

} // namespace oddscope::ui
