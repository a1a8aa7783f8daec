#include "support/images.hpp"

#include "support/error.hpp"

#ifdef TURTLEMAZE_WITH_STB
#include <stb_image.h>
#include <stb_image_write.h>
#endif
#ifdef TURTLEMAZE_WITH_LIBEXIF
#include <libexif/exif-data.h>
#endif

#include <algorithm>

namespace turtlemaze {

#ifdef TURTLEMAZE_WITH_STB

ImageSize measureImage(std::string_view bytes) {
    ImageSize size;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                              static_cast<int>(bytes.size()), &size.width, &size.height,
                              &size.channels) == 0 ||
        size.height == INT32_MIN)
        throw Error(
            "It is not a PNG, BMP or JPEG picture that can be read. Save it again as a PNG.");
    size.height = std::abs(size.height); // negative in a BMP that is stored from the top
    return size;
}

ImageSamples decodeImage(std::string_view bytes, int channels) {
    ImageSize size;
    ImageSamples samples(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                               static_cast<int>(bytes.size()), &size.width,
                                               &size.height, &size.channels, channels),
                         stbi_image_free);
    if (!samples && stbi_failure_reason() == std::string_view("outofmem"))
        throw std::bad_alloc();
    if (!samples)
        throw Error("The picture is damaged and cannot be decoded. Save it again as a PNG.");
    return samples;
}

std::string encodePng(const std::uint8_t* samples, ImageSize size, int stride) {
    std::string bytes;
    const auto append = [](void* target, void* data, int count) {
        static_cast<std::string*>(target)->append(static_cast<char*>(data), count);
    };
    if (stbi_write_png_to_func(append, &bytes, size.width, size.height, size.channels, samples,
                               stride) == 0)
        throw std::bad_alloc();
    return bytes;
}

#else

ImageSize measureImage(std::string_view) {
    throw Error("{}", builtWithout("stb", "read pictures"));
}

ImageSamples decodeImage(std::string_view, int) {
    throw Error("{}", builtWithout("stb", "read pictures"));
}

std::string encodePng(const std::uint8_t*, ImageSize, int) {
    throw Error("{}", builtWithout("stb", "save a maze as a PNG"));
}

#endif

int orientationOf(std::string_view bytes) {
#ifdef TURTLEMAZE_WITH_LIBEXIF
    const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()),
        exif_data_unref);
    if (const ExifEntry* entry =
            exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
        entry != nullptr && entry->size >= 2) {
        // Any other value is reserved, and viewers leave such a picture as it is.
        const int turn = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
        return turn >= 1 && turn <= 8 ? turn : 1;
    }
#else
    if (bytes.starts_with("\xFF\xD8") && bytes.find({"Exif\0\0", 6}) != std::string_view::npos)
        throw Error("{}", builtWithout("libexif", "tell which way up a photograph is"));
#endif
    return 1;
}

} // namespace turtlemaze
