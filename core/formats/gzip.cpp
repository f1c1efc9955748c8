#include "core/formats/gzip.h"

#include "core/base/error.h"
#include "core/formats/size_limits.h"

#include <memory>
#include <new>

#define ZLIB_CONST
#include <zlib.h>

namespace oddscope {
namespace {

constexpr int gzipWindow = MAX_WBITS + 16;

using StreamGuard = std::unique_ptr<z_stream, int (*)(z_stream*)>;

z_stream streamFrom(std::string_view bytes) {
    z_stream stream = {};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

void directInto(z_stream& stream, std::string& buffer) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = static_cast<uInt>(buffer.size());
}

/// Passes the unpacked bytes of every member to `take`, piece by piece.
template <typename Take>
void inflateAll(std::string_view bytes, const std::string& fileName, Take take) {
    z_stream stream = streamFrom(bytes);
    if (inflateInit2(&stream, gzipWindow) != Z_OK) {
        throw std::bad_alloc();
    }
    const StreamGuard guard(&stream, inflateEnd);
    std::string buffer(1U << 16U, '\0');
    while (true) {
        directInto(stream, buffer);
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw FileError({fileName}, message("The gzip data are damaged or cut short."));
        }
        take(std::string_view(buffer).substr(0, buffer.size() - stream.avail_out));
        if (status == Z_STREAM_END) {
            if (!isGzip(bytes.substr(bytes.size() - stream.avail_in))) {
                return;
            }
            inflateReset(&stream);
        }
    }
}

} // namespace

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

std::string unpackGzip(std::string_view bytes, const std::string& fileName) {
    // The size in the trailer may be false, so a first pass that keeps nothing measures it.
    std::size_t size = 0;
    inflateAll(bytes, fileName, [&](std::string_view piece) {
        size += piece.size();
        if (size > limits::fileBytes) {
            throw FileError({fileName},
                            message("The file unpacks to more than the limit of %1 MB.", limits::fileMegabytes));
        }
    });
    std::string unpacked;
    unpacked.reserve(size);
    inflateAll(bytes, fileName, [&](std::string_view piece) { unpacked += piece; });
    return unpacked;
}

std::string packGzip(std::string_view bytes) {
    z_stream stream = streamFrom(bytes);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    const StreamGuard guard(&stream, deflateEnd);
    std::string packed(deflateBound(&stream, stream.avail_in), '\0');
    directInto(stream, packed);
    deflate(&stream, Z_FINISH); // cannot fail with that much room
    packed.resize(stream.total_out);
    return packed;
}

} // namespace oddscope
