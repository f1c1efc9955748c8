#include "ui/shell/project_files.h"

#include "core/formats/files.h"
#include "core/suggest/suggestions.h"
#include "ui/common/banner.h"
#include "ui/common/encoding_menu.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/typing.h"
#include "ui/panels/canvas/new_network_dialog.h"
#include "ui/panels/cases/table_files.h"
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

struct Opened {
    LoadedProject loaded;
    std::optional<std::vector<int>> leftOut; ///< set when the classifier is a suggestion
    QByteArray fingerprint;
};

struct Written {
    std::vector<Warning> warnings;
    QByteArray fingerprint;
    bool heldBack = false; ///< something else has changed the file
};

bool isResource(const QString& path) {
    return path.startsWith(":/");
}

LoadedProject read(const QString& path, const ReadOptions& options) {
    if (QFile resource(path); isResource(path) && resource.open(QIODevice::ReadOnly)) {
        return parseProject(resource.readAll().toStdString(), toStd(QFileInfo(path).fileName()), options);
    }
    return loadProject(toStd(QDir::toNativeSeparators(path)), options);
}

Opened readWithClassifier(const QString& path, const ReadOptions& options, const Control& control) {
    Opened opened{.fingerprint = fingerprintOf(path)};
    opened.loaded = read(path, options);
    Project& project = opened.loaded.project;
    if (std::string& cases = project.inHand.casesFile; !cases.empty()) {
        cases = toStd(QDir::cleanPath(QFileInfo(path).dir().absoluteFilePath(toQt(cases))));
    }
    // A project is opened as it was saved, even when that was before a class was chosen.
    if (project.classifier.classes.empty() && opened.loaded.format != Format::Project) {
        try {
            for (OfferedClassifier& first : offerClassifiers(project.network, 1, control)) {
                project.classifier = std::move(first.classifier);
                opened.leftOut = std::move(first.leftOut);
            }
        } catch (const Error& error) {
            opened.loaded.warnings.push_back({{}, error.cause()});
        }
    }
    return opened;
}

/// Of the file that a recovery copy stands for. One that is newer than the copy counts as changed.
QByteArray fingerprintBefore(const QString& copy, const QString& original) {
    return QFileInfo(original).lastModified() > QFileInfo(copy).lastModified() ? QByteArray() : fingerprintOf(original);
}

Written writeUnlessChanged(Project project, const QString& path, const std::optional<QByteArray>& expected) {
    if (const QByteArray found = expected ? fingerprintOf(path) : QByteArray();
        !found.isEmpty() && found != *expected) {
        return {.heldBack = true};
    }
    // So that the project and its table can be moved together.
    if (std::string& cases = project.inHand.casesFile; !cases.empty()) {
        cases = toStd(QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(toQt(cases)).absoluteFilePath()));
    }
    return {saveProject(project, toStd(QDir::toNativeSeparators(path))), fingerprintOf(path)};
}

void call(const ProjectFiles::Then& then) {
    if (then) {
        then();
    }
}

} // namespace

ProjectFiles::ProjectFiles(Document& document, Banner& banner, QWidget* window)
    : QObject(window), document_(document), banner_(banner), window_(window), watch_(FileWatch::of(document)) {
    connect(&watch_, &FileWatch::changedOnDisk, this, &ProjectFiles::offerReload);
    connect(&document.navigation(), &Navigation::openRequested, this, &ProjectFiles::open);
    connect(&document.navigation(), &Navigation::replaceRequested, this, &ProjectFiles::replace);
    connect(&document, &Document::changed, this,
            [this](Changes changes) { projectNumber_ += changes.testFlag(Change::Replaced) ? 1 : 0; });
    connect(&reading_, &Job::failed, this, [this](const JobFailure& failure) {
        document_.navigation().announce({});
        emit failed(failure.text);
    });
    connect(&writing_, &Job::failed, this, [this](const JobFailure& failure) {
        afterWrites_ = {};
        startNextWrite();
        showError(window_, tr("Cannot Save"),
                  tr("Nothing was saved, and no file was changed.\n\n%1").arg(failure.text));
    });
}

void ProjectFiles::createNew() {
    if (const std::optional<Project> project = askNewNetwork(window_)) {
        replace(*project);
    }
}

void ProjectFiles::askAndOpen() {
    FileType readable{tr("Projects and networks"), {"gz"}};
    for (const FormatInfo& format : fileFormats()) {
        readable.suffixes.append(toQt(format.extensions));
    }
    const QString path = askOpenPath(window_, tr("Open"), {readable});
    if (!path.isEmpty()) {
        open(path);
    }
}

void ProjectFiles::open(const QString& path, const Then& then) {
    if (looksLikeTable(path)) {
        learnIntoDocument(window_, document_, path);
        return;
    }
    const QString whole = isResource(path) ? path : QFileInfo(path).absoluteFilePath();
    confirmDiscard([this, whole, then] { load(whole, whole, {}, then); });
}

void ProjectFiles::replace(const Project& project, const Then& then) {
    confirmDiscard([this, project, then] {
        reading_.cancel();
        banner_.hide();
        document_.replace(project);
        emit opened();
        call(then);
    });
}

void ProjectFiles::recover(const QString& copy, const QString& original, const Then& then) {
    confirmDiscard([=, this] {
        load(copy, original, {}, [this, then] {
            document_.undoStack().resetClean();
            call(then);
        });
    });
}

void ProjectFiles::load(const QString& path, const QString& shownPath, const ReadOptions& options, const Then& then) {
    const auto install = [=, this](Opened result) {
        banner_.hide();
        document_.navigation().announce({});
        if (!shownPath.isEmpty() && !isResource(shownPath)) {
            noteRecentFile(shownPath);
        }
        document_.replace(std::move(result.loaded.project), shownPath);
        watch_.watch(isResource(shownPath) ? QString() : shownPath, result.fingerprint);
        showWarnings(
            tr("The file was read with %n warning(s).", nullptr, static_cast<int>(result.loaded.warnings.size())),
            result.loaded.warnings);
        if (result.loaded.uaiOrderInDoubt || options.uaiFirstParentFastest) {
            offerOtherUaiOrder(path, options);
        }
        if (result.loaded.encodingInDoubt || !options.encoding.empty()) {
            offerOtherEncoding(path, options);
        }
        if (result.leftOut) {
            emit classifierSuggested(*result.leftOut);
        }
        emit opened();
        call(then);
    };
    document_.navigation().announce(tr("Opening %1…").arg(QFileInfo(path).fileName()));
    reading_.start(
        [path, shownPath, options](const Control& control) {
            Opened result = readWithClassifier(path, options, control);
            if (path != shownPath) {
                result.fingerprint = fingerprintBefore(path, shownPath);
            }
            return result;
        },
        [this, install, agreed = document_.project()](Opened result) {
            if (commitTyping(document_) && document_.project() == agreed) {
                install(std::move(result));
            } else { // the user went on editing while the file was read
                confirmDiscard([install, result] { install(result); });
            }
        });
}

void ProjectFiles::offerOtherUaiOrder(const QString& path, const ReadOptions& used) {
    if (banner_.isHidden()) { // the standard order comes with a warning of its own
        banner_.showNotice(Banner::Kind::Information,
                           tr("The tables were read with the first parent changing fastest, as aGrUM writes them."));
    }
    const auto reread = [this, path, other = ReadOptions{!used.uaiFirstParentFastest, used.encoding}] {
        confirmDiscard([=, this] { load(path, path, other, {}); });
    };
    banner_.addButton(tr("Read in the Other Order"), reread)->setObjectName("otherUaiOrder");
}

void ProjectFiles::offerOtherEncoding(const QString& path, const ReadOptions& used) {
    if (banner_.isHidden()) {
        banner_.showNotice(Banner::Kind::Information, tr("The file was read as %1.").arg(toQt(used.encoding)));
    }
    offerEncodings(*banner_.addButton({}, [] {}), [this, path, used](const QString& encoding) {
        confirmDiscard([=, this] { load(path, path, {used.uaiFirstParentFastest, toStd(encoding)}, {}); });
    });
}

void ProjectFiles::offerReload(const QString& path) {
    if (isWriting()) { // the change is this window's own, or else the write is held back and says so
        return;
    }
    banner_.showNotice(Banner::Kind::Warning, changedOnDiskText(path));
    banner_.addButton(tr("Reload"), [this, path] { open(path); })->setObjectName("reloadFile");
}

QString ProjectFiles::changedOnDiskText(const QString& path) {
    return tr("%1 has been changed by another program or window.").arg(QFileInfo(path).fileName());
}

void ProjectFiles::askToOverwrite(const QString& path, const Then& overwrite, const Then& saveElsewhere) {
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

void ProjectFiles::save(const Then& then) {
    if (!commitTyping(document_)) {
        return;
    }
    const QString path = document_.path();
    // Another tool's file could not hold the classifier, so it is never written over unasked.
    if (isResource(path) || !path.endsWith(".oddscope", Qt::CaseInsensitive)) {
        saveAs(then);
    } else {
        write(path, true, then);
    }
}

void ProjectFiles::saveAs(const Then& then) {
    if (!commitTyping(document_)) {
        return;
    }
    const QString path =
        askSavePath(window_, tr("Save As"), document_.title(), {{tr("Oddscope project"), {"oddscope"}}});
    if (!path.isEmpty()) {
        write(path, true, then);
    }
}

void ProjectFiles::exportNetwork() {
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

void ProjectFiles::write(const QString& path, bool becomesOwnFile, const Then& then, bool overwrite) {
    const ProjectPtr project = document_.project();
    const auto saved = std::make_shared<const Project>(document_.projectToSave());
    const auto done = [=, this, number = projectNumber_](const Written& written) {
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
        if (number == projectNumber_ && (becomesOwnFile || watch_.knownFingerprint(path))) {
            watch_.watch(path, written.fingerprint);
        }
        const QString name = QFileInfo(path).fileName();
        document_.navigation().announce(tr("Saved %1.").arg(name));
        showWarnings(
            tr("%1 was written, with %n warning(s).", nullptr, static_cast<int>(written.warnings.size())).arg(name),
            written.warnings);
        if (!becomesOwnFile || number != projectNumber_) {
            return;
        }
        noteRecentFile(path);
        document_.setPath(path);
        if (document_.project() == project) {
            document_.undoStack().setClean();
        } else { // edited in the meantime, so that no step on the stack is known to match the file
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

void ProjectFiles::startNextWrite() {
    if (writing_.running()) {
        return;
    }
    if (!waitingWrites_.isEmpty()) {
        waitingWrites_.takeFirst()();
    } else if (afterWrites_) {
        confirmDiscard(std::exchange(afterWrites_, {}));
    }
}

bool ProjectFiles::isWriting() const {
    return writing_.running() || !waitingWrites_.isEmpty();
}

bool ProjectFiles::hasUnsavedWork() const {
    return !document_.undoStack().isClean() || isWriting();
}

void ProjectFiles::confirmDiscard(const Then& then) {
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

void ProjectFiles::showWarnings(const QString& summary, const std::vector<Warning>& warnings) {
    if (warnings.empty()) {
        return;
    }
    QStringList lines;
    for (const Warning& warning : warnings) {
        lines.append(translated(Warning{
            Place{toStd(QFileInfo(toQt(warning.place.file)).fileName()), warning.place.line, warning.place.column},
            warning.cause}));
    }
    banner_.showNotice(Banner::Kind::Warning, summary + '\n' + lines.first());
    if (lines.size() > 1) {
        banner_.addButton(tr("Show All"), [this, summary, lines] { showText(window_, summary, lines.join('\n')); })
            ->setObjectName("showWarnings");
    }
}

} // namespace oddscope::ui
