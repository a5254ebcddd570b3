// Times Boost.Compute for the benchmark, whose src/peer.rs has the protocol.

#define CL_TARGET_OPENCL_VERSION 120

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <boost/compute.hpp>
#include <chrono>
#include <iostream>
#include <memory>

namespace compute = boost::compute;

compute::device find_device(const std::string& platform, const std::string& name) {
    for (const auto& device : compute::system::devices()) {
        if (boost::trim_copy(device.platform().name()) == platform &&
            boost::trim_copy(device.name()) == name) {
            return device;
        }
    }
    throw std::runtime_error("there is no device " + name);
}

struct Operations {
    compute::command_queue queue;
    compute::vector<cl_uint> keys, indices, out, values;
    compute::vector<float> x, y;
    compute::threefry_engine<cl_uint> generator;
    size_t witness = 0;

    Operations(compute::command_queue& queue, size_t length)
        : queue(queue), keys(length, queue.get_context()), indices(length, queue.get_context()),
          out(length, queue.get_context()), values(length, queue.get_context()),
          x(length, queue.get_context()), y(length, queue.get_context()), generator(queue) {
        std::vector<cl_uint> host(length);
        std::vector<float> rare(length);
        for (size_t i = 0; i < length; i++) {
            cl_uint key = i;
            for (int round = 0; round < 2; round++) {
                key *= 0x9E3779B1;
                key ^= key >> 15;
            }
            host[i] = key;
            rare[i] = key < 1 << 24;
        }
        compute::copy(host.begin(), host.end(), keys.begin(), queue);
        compute::iota(indices.begin(), indices.end(), 0, queue);
        for (auto* floats : {&x, &y}) compute::copy(rare.begin(), rare.end(), floats->begin(), queue);
    }

    void prepare(const std::string& name) {
        if (name.rfind("sort", 0) == 0) compute::copy(keys.begin(), keys.end(), out.begin(), queue);
        if (name == "sort_pairs") compute::copy(indices.begin(), indices.end(), values.begin(), queue);
        witness = 0;
    }

    // Returns the vector whose middle element is the witness, if that is not known yet.
    compute::vector<cl_uint>* run(const std::string& name) {
        using compute::lambda::_1;
        using compute::lambda::_2;
        if (name == "elementwise") {
            compute::transform(y.begin(), y.end(), x.begin(), y.begin(), _1 + 2.0f * _2, queue);
        } else if (name == "sum") {
            float total;
            compute::reduce(x.begin(), x.end(), &total, queue);
            witness = total;
        } else if (name == "scan") {
            compute::inclusive_scan(keys.begin(), keys.end(), out.begin(), queue);
            return &out;
        } else if (name == "select") {
            auto end = compute::copy_if(keys.begin(), keys.end(), out.begin(), _1 >= 0x80000000u, queue);
            witness = end - out.begin();
        } else if (name == "sort") {
            compute::sort(out.begin(), out.end(), queue);
            return &out;
        } else if (name == "sort_pairs") {
            compute::sort_by_key(out.begin(), out.end(), values.begin(), queue);
            return &values;
        } else if (name == "random") {
            generator.generate(out.begin(), out.end(), queue);
        } else {
            throw std::runtime_error("there is no operation " + name);
        }
        return nullptr;
    }
};

int main(int, char** arguments) {
    compute::device device = find_device(arguments[1], arguments[2]);
    compute::context context(device);
    compute::command_queue queue(context, device);
    std::unique_ptr<Operations> operations;
    std::string name;
    size_t length, runs;
    while (std::cin >> name >> length >> runs) {
        if (!operations || operations->keys.size() != length) {
            operations = std::make_unique<Operations>(queue, length);
        }
        std::vector<std::chrono::duration<double>> times;
        compute::vector<cl_uint>* result = nullptr;
        while (times.size() < runs) {
            operations->prepare(name);
            queue.finish();
            auto start = std::chrono::steady_clock::now();
            result = operations->run(name);
            queue.finish();
            times.push_back(std::chrono::steady_clock::now() - start);
        }
        std::cout << (result ? (result->begin() + length / 2).read(queue) : operations->witness);
        for (auto time : times) std::cout << ' ' << time.count();
        std::cout << std::endl;
    }
}
