#include "ui/shell/project_opener.h"

#include "core/formats/files.h"
#include "core/suggest/suggestions.h"
#include "ui/common/banner.h"
#include "ui/common/encoding_menu.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/typing.h"
#include "ui/panels/canvas/new_network_dialog.h"
#include "ui/panels/cases/table_files.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/file_watch.h"
#include "ui/shell/preferences.h"
#include "ui/shell/project_saver.h"

#include <QDir>
#include <QFileInfo>
#include <QPushButton>
#include <QUndoStack>

namespace oddscope::ui {
namespace {

struct Opened {
    LoadedProject loaded;
    std::optional<std::vector<int>> leftOut; ///< set when the classifier is a suggestion
    QByteArray fingerprint;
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

void call(const ProjectOpener::Then& then) {
    if (then) {
        then();
    }
}

} // namespace

ProjectOpener::ProjectOpener(Document& document, ProjectSaver& saver, Banner& banner, QWidget* window)
    : QObject(window), document_(document), saver_(saver), banner_(banner), window_(window) {
    connect(&document.navigation(), &Navigation::openRequested, this, &ProjectOpener::open);
    connect(&document.navigation(), &Navigation::replaceRequested, this, &ProjectOpener::replace);
    connect(&reading_, &Job::failed, this, [this](const JobFailure& failure) {
        document_.navigation().announce({});
        emit failed(failure.text);
    });
}

void ProjectOpener::createNew() {
    if (const std::optional<Project> project = askNewNetwork(window_)) {
        replace(*project);
    }
}

void ProjectOpener::askAndOpen() {
    FileType readable{tr("Projects and networks"), {"gz"}};
    for (const FormatInfo& format : fileFormats()) {
        readable.suffixes.append(toQt(format.extensions));
    }
    const QString path = askOpenPath(window_, tr("Open"), {readable});
    if (!path.isEmpty()) {
        open(path);
    }
}

void ProjectOpener::open(const QString& path, const Then& then) {
    if (looksLikeTable(path)) {
        learnIntoDocument(window_, document_, path);
        return;
    }
    const QString whole = isResource(path) ? path : QFileInfo(path).absoluteFilePath();
    saver_.confirmDiscard([this, whole, then] { load(whole, whole, {}, then); });
}

void ProjectOpener::replace(const Project& project, const Then& then) {
    saver_.confirmDiscard([this, project, then] {
        reading_.cancel();
        banner_.hide();
        document_.replace(project);
        emit opened();
        call(then);
    });
}

void ProjectOpener::recover(const QString& copy, const QString& original, const Then& then) {
    saver_.confirmDiscard([=, this] {
        load(copy, original, {}, [this, then] {
            document_.undoStack().resetClean();
            call(then);
        });
    });
}

void ProjectOpener::load(const QString& path, const QString& shownPath, const ReadOptions& options, const Then& then) {
    const auto install = [=, this](Opened result) {
        banner_.hide();
        document_.navigation().announce({});
        if (!shownPath.isEmpty() && !isResource(shownPath)) {
            noteRecentFile(shownPath);
        }
        document_.replace(std::move(result.loaded.project), shownPath);
        FileWatch::of(document_).watch(isResource(shownPath) ? QString() : shownPath, result.fingerprint);
        showWarnings(
            banner_,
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
                saver_.confirmDiscard([install, result] { install(result); });
            }
        });
}

void ProjectOpener::offerOtherUaiOrder(const QString& path, const ReadOptions& used) {
    if (banner_.isHidden()) { // the standard order comes with a warning of its own
        banner_.showNotice(Banner::Kind::Information,
                           tr("The tables were read with the first parent changing fastest, as aGrUM writes them."));
    }
    const auto reread = [this, path, other = ReadOptions{!used.uaiFirstParentFastest, used.encoding}] {
        saver_.confirmDiscard([=, this] { load(path, path, other, {}); });
    };
    banner_.addButton(tr("Read in the Other Order"), reread)->setObjectName("otherUaiOrder");
}

void ProjectOpener::offerOtherEncoding(const QString& path, const ReadOptions& used) {
    if (banner_.isHidden()) {
        banner_.showNotice(Banner::Kind::Information, tr("The file was read as %1.").arg(toQt(used.encoding)));
    }
    offerEncodings(*banner_.addButton({}, [] {}), [this, path, used](const QString& encoding) {
        saver_.confirmDiscard([=, this] { load(path, path, {used.uaiFirstParentFastest, toStd(encoding)}, {}); });
    });
}

} // namespace oddscope::ui
