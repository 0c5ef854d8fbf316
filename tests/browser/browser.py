# SPDX-License-Identifier: MIT

"""Headless Chromium on file: pages, and a player's ways of using a form in it."""

import base64
import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

WIDE = (1280, 900)
PHONE = (360, 740)

ARGUMENTS = [
    "--headless=new",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-gpu",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-first-run",
    "--no-proxy-server",
]


class Browser:
    def __init__(self, profile):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        for argument in ARGUMENTS + [f"--user-data-dir={profile}"]:
            options.add_argument(argument)
        # Chromium will not start its sandbox as root.
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")

        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        self.run = self.driver.execute_script
        self.command = self.driver.execute_cdp_cmd

    def open(self, path, size=WIDE, scheme="light"):
        """Opens a page as for the first time."""
        self.command("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": size == PHONE})
        self.command("Emulation.setTouchEmulationEnabled", {"enabled": size == PHONE})
        self.command("Emulation.setEmulatedMedia",
                     {"features": [{"name": "prefers-color-scheme", "value": scheme}]})
        self.driver.get(path.as_uri())
        self.run("localStorage.clear()")
        self.driver.refresh()

    def find(self, key):
        element = self.driver.find_element(By.CSS_SELECTOR, f'[data-key="{key}"]')
        self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
        return element

    def press(self, *keys):
        for key in keys:
            self.find(key).click()

    def choose(self, key, value):
        Select(self.find(key)).select_by_value(value)

    def list_choices(self, key):
        return self.run("return [...arguments[0].options].map(o => o.value).filter(Boolean)",
                        self.find(key))

    def type(self, key, text):
        self.find(key).click()
        self.command("Input.insertText", {"text": text})

    def paste(self, key):
        self.find(key).send_keys(Keys.CONTROL, "v")

    def wait_for(self, condition):
        WebDriverWait(self.driver, 20, 0.05).until(lambda driver: condition())

    def get(self, name):
        return self.driver.find_element(By.ID, name)

    def read(self, name):
        return self.get(name).get_property("textContent")

    def list_errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def shoot(self, path):
        width, height = self.run("scrollTo(0, 0); return [innerWidth, document.body.scrollHeight]")
        shot = self.command("Page.captureScreenshot", {
            "captureBeyondViewport": True,
            "clip": {"x": 0, "y": 0, "width": width, "height": height + 48, "scale": 1}})
        path.write_bytes(base64.b64decode(shot["data"]))
