# shellcheck shell=sh
# Makes the test VM look like the RG DS Plus's stock firmware, and starts its stand-in Weston.

# The kernel's own classes stay, beside the vendor's.
for class in drm graphics input sound tty vtconsole; do
    mkdir -p "/tmp/class/$class"
    mount --bind "/sys/class/$class" "/tmp/class/$class"
done
mount --rbind /tmp/class /sys/class

put() {
    mkdir -p "${1%/*}"
    echo "$2" >"$1"
}
for flag in tpctrl=1 lcdswap=0 lcdoff=1 moto=0 hallkey=3 spk_state=0; do
    put "/sys/class/anbernic_misc/${flag%=*}" "${flag#*=}"
done
for light in backlight backlight1; do
    for value in brightness=100 max_brightness=255 bl_power=0; do
        put "/sys/class/backlight/$light/${value%=*}" "${value#*=}"
    done
done
for value in type=Battery capacity=62 status=Discharging; do
    put "/sys/class/power_supply/cw2015-battery/${value%=*}" "${value#*=}"
done

put /mnt/vendor/ctrl/pwr_new.sh '#!/bin/sh
ls /sd/Ports/last-harvest-fb >/tmp/stored-at-sleep
sleep 1'
# shellcheck disable=SC2016 # It is the init script that expands this.
put /etc/init.d/S49weston '#!/bin/sh
if [ "$1" = start ]; then /usr/bin/weston & else killall weston; fi'
chmod +x /mnt/vendor/ctrl/pwr_new.sh /etc/init.d/S49weston
mkdir -p /var/run
ln /guest /usr/bin/weston
/etc/init.d/S49weston start
until [ -e /var/run/wayland-0 ]; do sleep 0.1; done
